/* The part of qemu's plugin interface (version 1) that the plugins here use. Debian ships no header. */
#include <stddef.h>
#include <stdint.h>

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void *);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t, void *);
void qemu_plugin_register_vcpu_tb_exec_cb(void *, void *, int, void *);
void qemu_plugin_register_vcpu_mem_cb(void *, void *, int, int, void *);
size_t qemu_plugin_tb_n_insns(void *), qemu_plugin_insn_size(void *);
void *qemu_plugin_tb_get_insn(void *, size_t), *qemu_plugin_insn_haddr(void *);
const uint8_t *qemu_plugin_insn_data(void *);
uint64_t qemu_plugin_insn_vaddr(void *), qemu_plugin_start_code(void);
_Bool qemu_plugin_mem_is_store(uint32_t);

enum { NO_REGISTERS = 0, LOADS_AND_STORES = 3 };

/* A mark is a write to this descriptor; the system call's number depends on the target. */
enum { MARK_FD = -77, ARM_WRITE = 4, AARCH64_WRITE = 64 };
