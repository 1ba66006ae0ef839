import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { checkInteger, InputError, quote } from "@counterplay/checks";

const GRACE_MS = 3000;
/** A large export is stored as it arrives, which takes longer than Node's five minutes. */
const UPLOAD_MS = 3_600_000;

/** A listening server with no handler yet, and its address. */
export async function listen(host: string, port: number): Promise<{ server: Server; url: string }> {
  checkInteger("port", port, { min: 0, max: 65535 });
  // Node would take an empty host to mean every network.
  if (host.trim() === "") throw new InputError("The host is empty. Give an address, such as 127.0.0.1.");
  const server = createServer({ requestTimeout: UPLOAD_MS }).listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") {
      throw new InputError(`Port ${port} is in use. Stop the program that has it, or choose another port.`);
    }
    if (error.code === "EACCES") throw new InputError(`Port ${port} is not allowed. Choose one from 1024 up.`);
    throw new InputError(`Cannot listen on ${quote(host)} (${error.code}). Give an address of this computer.`);
  });
  const { address, port: given } = server.address() as AddressInfo;
  return { server, url: `http://${isIPv6(address) ? `[${address}]` : address}:${given}` };
}

/** Lets requests under way finish, but does not wait for ever on a stalled one. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
