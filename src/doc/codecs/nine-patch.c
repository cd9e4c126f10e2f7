#include "doc/codecs/nine-patch.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/base/rect.h"
#include "doc/codecs/png/png-codec.h"

gboolean
nf_nine_patch_is_compiled (GBytes *bytes)
{
  return nf_png_find_chunk (bytes, NF_NINE_PATCH_CHUNK, &(gsize){ 0 }) != NULL;
}

gboolean
nf_nine_patch_sniff (const char *path, GBytes *bytes)
{
  return nf_png_sniff (bytes) &&
         (nf_path_has_suffix (path, ".9.png") || nf_nine_patch_is_compiled (bytes));
}

NfImage *
nf_nine_patch_get_art (GBytes *bytes, const NfImage *whole, GError **error)
{
  if (nf_nine_patch_is_compiled (bytes))
    return nf_image_ref (whole);
  if (whole->width >= 3 && whole->height >= 3)
    return nf_image_extract (whole, nf_rect_inset (nf_image_bounds (whole), 1), 1, error);
  nf_fail (error, NF_ERROR_INVALID, _ ("%d×%d pixels leave nothing inside a nine-patch’s frame"),
           whole->width, whole->height);
  return NULL;
}
