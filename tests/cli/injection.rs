//! Every system call that writes is made to fail, one at a time.
