#include "doc/codecs/kinds.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"

/* How far a pattern looks. It leaves room for a licence before the root of an SVG. */
#define MAX_HEAD 65536

#define LFS_POINTER "version https://(git-lfs|hawser)\\.github\\.com/spec/"
#define JSON_OBJECT "(\\xef\\xbb\\xbf)?\\s*\\{"
#define DEFOLD_FIELD "\\s*[a-z_]+( \\{|: )"
#define ZIP "PK\\x03\\x04"

/* The first row whose suffix and pattern both match names the file. An empty one always does. */
static const struct
{
  const char *name, *suffix, *pattern;
} kinds[] = {
  { "Defold .atlas", ".atlas",
    "\\s*((images|animations) \\{\\s|(margin|extrude_borders|inner_padding): \\d)" },
  { "Defold .gui", ".gui", DEFOLD_FIELD },
  { "Defold .tilesource", ".tilesource", DEFOLD_FIELD },
  { "Cocos .plist", ".plist", "bplist|.*<key>frames</key>" },
  { "Cocos Creator .meta", ".meta", JSON_OBJECT },
  { "GameMaker .yy", ".yy", JSON_OBJECT },
  { "GameMaker .yyp", ".yyp", JSON_OBJECT },
  { "LDtk", ".ldtk", JSON_OBJECT },
  { "Tiled .tmx", ".tmx", ".*<map\\s" },
  { "Tiled .tsx", ".tsx", ".*<tileset\\s" },
  { "TexturePacker .tps", ".tps", ".*<data\\s" },
  { "Android XML", ".xml", ".*xmlns:android=" },
  { "Unity scene, prefab or asset", "", "%YAML [\\d.]+\\s+%TAG !u! " },
  { "Binary Godot", "", "RS[RC]C" },
  { "Unreal", "", "\\xc1\\x83\\x2a\\x9e" },
  { "Photoshop .psb", "", "8BPS\\x00\\x02" },
  { "GIMP", "", "gimp xcf " },
  { "Krita", ".kra", ZIP },
  { "OpenRaster", ".ora", ZIP },
  { "Pixelorama", ".pxo", "" },
  { "Compressed SVG", ".svgz", "\\x1f\\x8b" },
  { "TIFF", "", "II\\*\\x00|MM\\x00\\*" },
  { "AVIF", "", ".{4}ftypavi[fs]" },
  { "HEIF", "", ".{4}ftyp(hei[cx]|mif1)" },
  { "JPEG XL", "", "\\xff\\x0a|\\x00{3}\\x0cJXL " },
  { "DDS", "", "DDS \\x7c\\x00" },
  { "KTX", "", "\\xabKTX " },
  { "OpenEXR", "", "v/1\\x01" },
  { "QOI", "", "qoif\\x00" },
  { "ICO", ".ico", "\\x00\\x00\\x01\\x00" },
  { "PDF", "", "%PDF-" },
  { "ZIP", "", ZIP },
};

gboolean
nf_starts_like (GBytes *bytes, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 && g_regex_match_full (regex, data, MIN (size, MAX_HEAD), 0, 0, NULL, NULL);
}

gboolean
nf_check_kind (const char *path, GBytes *bytes, const char *suffixes, GError **error)
{
  /* This is not NF_ERROR_UNSUPPORTED, which a reader may answer by leaving the image out. */
  if (nf_starts_like (bytes, LFS_POINTER))
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("this is a Git LFS pointer; run “git lfs pull” to fetch the file itself"));
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (nf_path_has_suffix (path, kinds[i].suffix) && nf_starts_like (bytes, kinds[i].pattern))
      return nf_fail (error, NF_ERROR_UNSUPPORTED,
                      _ ("%s files do not open; the types that do are: %s"), kinds[i].name,
                      suffixes);
  return TRUE;
}
