/* The parts of the core's benchmark. Each prints its own tables. */

#pragma once

void bench_peers (void);
void bench_features (void);
void bench_quads (void);
