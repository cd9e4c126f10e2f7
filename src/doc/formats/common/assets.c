#include "doc/formats/common/assets.h"

#include "doc/base/path.h"

#define ASSETS "/assets/"

char *
nf_export_asset_path (const NfExport *export, const char *file)
{
  g_autofree char *path = nf_path_resolve (export->preset->folder, file);
  const char *assets = g_strrstr (g_strdelimit (path, G_DIR_SEPARATOR_S, '/'), ASSETS);

  return g_strdup (assets != NULL ? assets + strlen (ASSETS) : file);
}
