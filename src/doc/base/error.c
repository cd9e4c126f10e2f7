#include "doc/base/error.h"

#include "doc/base/path.h"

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
nf_fail_in (GError **error, const char *path)
{
  g_autofree char *name = nf_path_display (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
nf_fail_errno (GError **error, const char *path, int errno_value)
{
  nf_fail (error, NF_ERROR_IO, "%s", g_strerror (errno_value));
  return nf_fail_in (error, path);
}
