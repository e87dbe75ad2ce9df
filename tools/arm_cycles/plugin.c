/* qemu-user plugin behind arm-cycles, which compiles it on first use.
 *
 * Between two marks it cuts the stream of executed blocks into chunks and counts
 * equal chunks, so a billion instructions of repetitive code make a small file:
 *   T addr            where the program's code was loaded
 *   B addr hex        a block of machine code; blocks are numbered in order
 *   C n id...         a chunk, numbered in order; its first n blocks are lead-in
 *   R name            a region has ended; the N lines that follow belong to it
 *   N chunk count
 *   M loads stores n  its memory accesses, and the cache lines they touched (with mem=on)
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../qemu-plugin-api.h"

int qemu_plugin_version = 1;

enum { ARM_EXIT_GROUP = 248, AARCH64_EXIT_GROUP = 94 };
enum { LEAD_IN = 192, MIN_CHUNK = 256, MAX_CHUNK = 8192, BUCKETS = 1 << 20, LINE = 64 };
typedef struct { uint32_t id, insns, leaves; } Block; /* leaves: ends in a call or return */
typedef struct Chunk { uint64_t hash, count; uint32_t id; struct Chunk *next, *next_used; } Chunk;

static FILE *out;
static Chunk *table[BUCKETS], *used;
static Block *run[LEAD_IN + MAX_CHUNK + 1];
static uint32_t run_len, lead_len, run_insns, blocks, chunks;
static uint64_t accesses[2], lines, regions = 1;
static struct { uint64_t line, region; } touched[BUCKETS]; /* open addressing; old regions count as free */
static uintptr_t guest_base;
static int thread = -1, count_mem, whole, sys_write;
static char region[256];

/* Count the pending chunk and keep its tail as the next one's lead-in. */
static void cut(void) {
    if (run_len == lead_len) return;
    uint64_t h = lead_len + 1;
    for (uint32_t i = 0; i < run_len; i++) {
        h = (h + run[i]->id) * 0x9e3779b97f4a7c15;
        h ^= h >> 29;
    }
    Chunk **slot = &table[h % BUCKETS];
    while (*slot && (*slot)->hash != h) slot = &(*slot)->next;
    if (!*slot) {
        *slot = calloc(1, sizeof(Chunk));
        **slot = (Chunk){.hash = h, .id = chunks++};
        flockfile(out);
        fprintf(out, "C %u", lead_len);
        for (uint32_t i = 0; i < run_len; i++) fprintf(out, " %u", run[i]->id);
        fputc('\n', out);
        funlockfile(out);
    }
    if (!(*slot)->count++) (*slot)->next_used = used, used = *slot;
    uint32_t from = run_len;
    for (uint32_t kept = 0; from && kept < LEAD_IN;) kept += run[--from]->insns;
    run_len = lead_len = run_len - from;
    memmove(run, run + from, run_len * sizeof *run);
    run_insns = 0;
}

static void on_block(unsigned cpu, Block *b) {
    if ((int)cpu != thread) return;
    run[run_len++] = b;
    run_insns += b->insns;
    if (run_insns >= (b->leaves ? MIN_CHUNK : MAX_CHUNK)) cut();
}

/* The count stops at half the table, 32 MiB, far beyond any cache that matters here. */
static void touch(uint64_t line) {
    size_t slot = line * 0x9e3779b97f4a7c15 >> 44;
    while (touched[slot].region == regions && touched[slot].line != line) slot = (slot + 1) % BUCKETS;
    if (touched[slot].region == regions || lines == BUCKETS / 2) return;
    touched[slot].line = line, touched[slot].region = regions, lines++;
}

static void on_access(unsigned cpu, uint32_t info, uint64_t address) {
    if ((int)cpu != thread) return;
    accesses[qemu_plugin_mem_is_store(info)]++;
    touch(address / LINE);
}

static void on_translate(uint64_t id, void *tb) {
    (void)id;
    Block *b = malloc(sizeof *b);
    void *insn = qemu_plugin_tb_get_insn(tb, 0);
    uint32_t word = 0;
    *b = (Block){.id = blocks++, .insns = qemu_plugin_tb_n_insns(tb)};
    flockfile(out);
    if (!b->id) {
        guest_base = (uintptr_t)qemu_plugin_insn_haddr(insn) - qemu_plugin_insn_vaddr(insn);
        fprintf(out, "T %" PRIu64 "\n", qemu_plugin_start_code());
    }
    fprintf(out, "B %" PRIu64 " ", qemu_plugin_insn_vaddr(insn));
    for (size_t i = 0; i < b->insns; i++) {
        insn = qemu_plugin_tb_get_insn(tb, i);
        word = 0;
        memcpy(&word, qemu_plugin_insn_data(insn), qemu_plugin_insn_size(insn));
        fprintf(out, "%08x", word);
        if (count_mem) qemu_plugin_register_vcpu_mem_cb(insn, on_access, NO_REGISTERS, LOADS_AND_STORES, NULL);
    }
    fputc('\n', out);
    funlockfile(out);
    b->leaves = word >> 26 == 0x25 || word >> 25 == 0x6b; /* bl; br, blr, ret */
    qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, NO_REGISTERS, b);
}

/* A mark ends the open region and, if it carries a name, opens the next. With whole=on, only the exit does. */
static void on_syscall(uint64_t id, unsigned cpu, int64_t nr, uint64_t fd, uint64_t buf, uint64_t len) {
    (void)id;
    int exits = nr == (sys_write == ARM_WRITE ? ARM_EXIT_GROUP : AARCH64_EXIT_GROUP);
    int marks = nr == sys_write && (int32_t)fd == MARK_FD;
    if (!(whole ? exits : marks) || (thread >= 0 && (int)cpu != thread)) return;
    if (whole) len = 0;
    if (thread >= 0) {
        cut();
        fprintf(out, "R %s\n", region);
        for (; used; used->count = 0, used = used->next_used)
            fprintf(out, "N %u %" PRIu64 "\n", used->id, used->count);
        if (count_mem) fprintf(out, "M %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", accesses[0], accesses[1], lines);
        fflush(out);
    }
    run_len = lead_len = run_insns = accesses[0] = accesses[1] = lines = 0;
    regions++;
    thread = len ? (int)cpu : -1;
    if (!len) return;
    const char *name = (char *)guest_base + (sys_write == ARM_WRITE ? (uint32_t)buf : buf);
    snprintf(region, sizeof region, "%.*s", len < 255 ? (int)len : 255, name);
    region[strcspn(region, "\n")] = 0;
}

int qemu_plugin_install(uint64_t id, const char **target, int argc, char **argv) {
    sys_write = strcmp(*target, "aarch64") ? ARM_WRITE : AARCH64_WRITE;
    for (int i = 0; i < argc; i++) {
        if (!strncmp(argv[i], "out=", 4)) out = fopen(argv[i] + 4, "we");
        if (!strcmp(argv[i], "mem=on")) count_mem = 1;
        if (!strcmp(argv[i], "whole=on")) whole = 1;
    }
    if (whole) thread = 0, strcpy(region, "whole");
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return !out;
}
