// Weaves two independent streams of instructions into one, so that the scalar and the vector
// multiplier work at once while each stream is written, and can be read, by itself.
//
//   later INSTRUCTION   joins the queue of the scalar stream
//   now INSTRUCTION     is emitted, and followed by its share of the queue
//   pace N              makes that share N sixteenths of an instruction
//   catch_up            emits all that is left in the queue

.set .Lqueued, 0
.set .Lemitted, 0
.set .Lowed, 0
.set .Lpace, 0

// The queue is a run of numbered macros. Only the alternate syntax can spell a number into a name.
.macro later instruction:vararg
    .altmacro
    enqueue %.Lqueued, \instruction
    .set .Lqueued, .Lqueued + 1
.endm

.macro enqueue place, instruction:vararg
    .noaltmacro
    .macro queued_\place
    \instruction
    .endm
.endm

.macro dequeue place
    .noaltmacro
    queued_\place
    .purgem queued_\place
.endm

.macro emit_queued count
    .rept \count
    .if .Lemitted < .Lqueued
    .altmacro
    dequeue %.Lemitted
    .set .Lemitted, .Lemitted + 1
    .endif
    .endr
.endm

.macro pace sixteenths
    .set .Lpace, \sixteenths
.endm

.macro now instruction:vararg
    \instruction
    .set .Lowed, .Lowed % 16 + .Lpace
    emit_queued (.Lowed/16)
.endm

.macro catch_up
    emit_queued (.Lqueued-.Lemitted)
.endm
