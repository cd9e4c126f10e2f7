/* Waiting on the main loop. The limit only ends a test that would hang: nothing here is timed. */

#pragma once

#include <glib.h>

#define wait_until(condition) wait_for (condition, G_STRLOC ": " #condition)

#define wait_for(condition, what)                                                                \
  for (const gint64 deadline = g_get_monotonic_time () + 40 * G_TIME_SPAN_SECOND; !(condition);) \
  test_turn (deadline, what)

static inline void
test_turn (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("gave up waiting for %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}
