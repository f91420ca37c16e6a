/** Runs the program that `find` names in place of this one: same streams, signals and exit status. */
function handOver(find, args, options) {
  const fail = (error) => {
    console.error(error.message);
    process.exit(1);
  };
  let child;
  try {
    child = require('node:child_process').spawn(find(), args, { stdio: 'inherit', ...options });
  } catch (error) {
    fail(error);
  }
  // A terminal sends Ctrl+C to both processes by itself.
  process.on('SIGINT', () => require('node:tty').isatty(0) || child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('error', fail);
  child.on('exit', (code, signal) =>
    process.exit(code ?? 128 + require('node:os').constants.signals[signal]),
  );
}

module.exports = { handOver };
