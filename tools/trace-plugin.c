/* qemu-user plugin behind check-traces.
 *
 * Between two marks it hashes the address of every block executed and of every load and store,
 * then prints "label hash". A mark is a write to descriptor -77: a label opens a region, and
 * the next mark ends it. Only the marking thread is followed.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "qemu-plugin-api.h"

int qemu_plugin_version = 1;

static FILE *out;
static uintptr_t guest_base;
static int based, thread = -1, sys_write;
static uint64_t hash;
static char label[256];

static void absorb(unsigned cpu, uint64_t address) {
    if ((int)cpu != thread) return;
    hash = (hash ^ address) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
}

static void on_block(unsigned cpu, const void *address) { absorb(cpu, (uintptr_t)address); }

static void on_access(unsigned cpu, uint32_t info, uint64_t address) {
    (void)info;
    absorb(cpu, address);
}

static void on_translate(uint64_t id, void *tb) {
    (void)id;
    void *first = qemu_plugin_tb_get_insn(tb, 0);
    uintptr_t address = qemu_plugin_insn_vaddr(first);
    if (!based) guest_base = (uintptr_t)qemu_plugin_insn_haddr(first) - address;
    based = 1;
    qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, NO_REGISTERS, (void *)address);
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(tb); i++)
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(tb, i), on_access, NO_REGISTERS, LOADS_AND_STORES, NULL);
}

static void on_syscall(uint64_t id, unsigned cpu, int64_t number, uint64_t fd, uint64_t text, uint64_t length) {
    (void)id;
    if (number != sys_write || (int32_t)fd != MARK_FD) return;
    if (thread >= 0) {
        fprintf(out, "%s %016" PRIx64 "\n", label, hash);
        fflush(out);
    }
    hash = 0;
    thread = length ? (int)cpu : -1;
    if (!length) return;
    const char *start = (const char *)guest_base + (sys_write == ARM_WRITE ? (uint32_t)text : text);
    snprintf(label, sizeof label, "%.*s", (int)length, start);
}

int qemu_plugin_install(uint64_t id, const char **target, int argc, char **argv) {
    sys_write = strcmp(*target, "aarch64") ? ARM_WRITE : AARCH64_WRITE;
    if (argc == 1 && !strncmp(argv[0], "out=", 4)) out = fopen(argv[0] + 4, "ae");
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return !out;
}
