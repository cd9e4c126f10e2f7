/* The errors and limits of everything above the core. */

#pragma once

#include <glib.h>

#define NF_MAX_SIDE 16384
#define NF_MAX_SLICES 20000
#define NF_MAX_TEXT_MIB 64
#define NF_MAX_BINARY_MIB 2304 /* the largest image, at 16 bits a sample and not compressed */

#define NF_ERROR (nf_error_quark ())

typedef enum
{
  NF_ERROR_INVALID,     /* damaged or contradictory input */
  NF_ERROR_EMPTY,       /* sound input that has no slices */
  NF_ERROR_LIMIT,       /* input past a stated limit */
  NF_ERROR_UNSUPPORTED, /* a kind of file that we do not read */
  NF_ERROR_CONFLICT,    /* writing would destroy something */
  NF_ERROR_DRIFT,       /* a slice is out of step with its art */
  NF_ERROR_IO,
} NfError;

GQuark nf_error_quark (void);

/* Sets `error` and returns FALSE, so that a check can end in one statement. */
gboolean nf_fail (GError **error, NfError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Fails where `count` slices are more than a document may have. */
gboolean nf_check_slice_count (gsize count, GError **error);
