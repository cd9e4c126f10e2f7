/* What is done with arbitrary bytes. Each target aborts where a promise is broken. */

#pragma once

#include <glib.h>

void fuzz_core (const guint8 *data, gsize size);

/* Runs the target called `name`. Its files go in the current folder. */
void fuzz_run (const char *name, const guint8 *data, gsize size);

/* Writes the image that most inputs refer to, in the current folder. */
void fuzz_prepare (void);
