// The server gives <base> as a relative address, since only the browser knows what path a proxy has put before it.
// Hawtio's router needs it as a whole path.
document.querySelector('base')?.setAttribute('href', new URL(document.baseURI).pathname)
