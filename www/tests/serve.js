// Serves dist/ at the address given, and nothing outside that address's folder.
import { createServer } from "node:http";
import sirv from "sirv";

const { hostname, port, pathname: folder } = new URL(process.argv[2]);
const site = sirv("dist", { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(folder)) return response.writeHead(404).end();
  request.url = request.url.slice(folder.length - 1);
  site(request, response);
}).listen(Number(port), hostname);
