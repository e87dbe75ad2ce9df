// Software pipelining by the assembler.
//
// The Cortex-A72 looks only a little way ahead, so its multiplier stays busy only if the steps of
// several jobs alternate. A loop body is therefore written as a list of jobs, with `next_beat` between
// them, and each step of a job says at what age, in beats, it is due. The body is run through once for
// each beat, and emits what is due. Within a beat older jobs come first, so one register can carry a
// value from each job's step to its next.
//
// A job multiplies at age 0. It may prepare from age -2, and is done by age `last`.

.macro next_beat
    .set .Lage, .Lage - 1
.endm

// One step of the current job.
.macro after age, instruction:vararg
    .if .Lage == \age
        \instruction
    .endif
.endm

.macro run_through age, body:vararg
    .set .Lage, \age
    .set .Lsums_taken, 0
    \body
.endm

// Finds the body's length in beats, and how many pairs of registers its `dot` jobs can take in turn.
.macro survey body:vararg
    .set .Lsum_sets, 4
    run_through -100, \body
    .set .Lperiod, -100 - .Lage
    .if .Lsums_taken % 4
        .set .Lsum_sets, 3
    .endif
.endm

// Emits beats `from` up to `to` of so many overlapping iterations.
.macro beats from, to, iterations, body:vararg
    .set .Lbeat, \from
    .rept \to - \from
        .set .Lstart, 0
        .rept \iterations
            .if .Lstart <= .Lbeat && .Lbeat < .Lstart + .Lperiod + .Ltail
                run_through (.Lbeat-.Lstart-2), \body
            .endif
            .set .Lstart, .Lstart + .Lperiod
        .endr
        .set .Lbeat, .Lbeat + 1
    .endr
.endm

// Runs the body once.
.macro staggered last, body:vararg
    survey \body
    .set .Ltail, \last + 2
    beats 0, (.Lperiod+.Ltail), 1, \body
.endm

// Runs the body as often as the register `count` says: no fewer times than iterations overlap.
.macro pipelined last, body:vararg
    survey \body
    .set .Ltail, \last + 2
    .set .Loverlap, (.Ltail + .Lperiod - 1) / .Lperiod
    .set .Lnext_start, .Loverlap * .Lperiod
    .if .Loverlap > 1
        sub count, count, #(.Loverlap - 1)
    .endif
    beats 0, .Ltail, .Loverlap, \body
    b       2f
1:  beats .Lnext_start, (.Lperiod+.Ltail), (.Loverlap+1), \body
2:  beats .Ltail, .Lnext_start, .Loverlap, \body
    subs    count, count, #1
    b.ne    1b
    beats .Lnext_start, (.Lnext_start+.Ltail), .Loverlap, \body
.endm
