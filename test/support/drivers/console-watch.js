// WebKit's driver has no console, so a page keeps its own complaints.
if (window.complaints === undefined) {
  const complaints = (window.complaints = []);
  for (const level of ['warn', 'error']) console[level] = (message) => complaints.push(String(message));
  addEventListener('error', ({ message }) => complaints.push(message));
  addEventListener('unhandledrejection', ({ reason }) => complaints.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => complaints.push(violatedDirective));
}
