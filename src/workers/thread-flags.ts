/**
 * Piscina first tries to `require` a thread's module, and Node 20 aborts the whole process if the
 * thread is ended just then. Without this feature, Piscina goes on to `import` it.
 */
export const THREAD_FLAGS = ['--no-experimental-require-module'];
