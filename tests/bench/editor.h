/* The parts of the editor's benchmark. Each takes the paths of documents. */

#pragma once

#include "app/driver.h"

#define SHEET_SLICES 2000

/* A window of the benchmark's size. NULL opens the start page. */
NfWindow *editor_open (const char *path);
void editor_close (NfWindow *window);

void bench_frames (const char *small, const char *sheet);
void bench_screen (const char *sheet);
void bench_stalls (const char *sheet);
