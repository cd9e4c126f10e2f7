#include "doc/base/error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (nf_error, nf_error)

gboolean
nf_fail (GError **error, NfError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (NF_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

gboolean
nf_check_slice_count (gsize count, GError **error)
{
  return count <= NF_MAX_SLICES ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("there are more slices than the limit of %d"),
                  NF_MAX_SLICES);
}
