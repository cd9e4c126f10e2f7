/* Batch work on all processors. */

#pragma once

#include <glib.h>

typedef gboolean (*NfParallelFunc) (guint index, gpointer data, GError **error);

/* Calls `func` for each index below `count`, and waits. A failure stops further calls; the error is
 * that of the lowest index, as it would be in a plain loop. */
gboolean nf_parallel_for (guint count, NfParallelFunc func, gpointer data, GError **error);
