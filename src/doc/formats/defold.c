/* Defold keeps borders on a node: an atlas, and a GUI scene with a box node for each slice. */

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

#define DEFAULT_MAX_NODES 512

/* Paths start at the project's root. */
static char *
quote_path (const char *subfolder, const char *stem, const char *suffix)
{
  g_autofree char *path = g_strconcat ("/", subfolder != NULL ? subfolder : "", stem, suffix, NULL);

  return nf_quote (path, NF_QUOTE_C);
}

static GString *
new_atlas (const NfExport *export, const char *subfolder)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < export->images->len; i++)
    {
      g_autofree char *path = quote_path (subfolder, nf_export_image (export, i)->file, "");

      g_string_append_printf (out, "images {\n  image: %s\n}\n", path);
    }
  return g_string_append (out, "extrude_borders: 2\n");
}

/* An image goes by its file's name, less the extension. */
static char *
quote_texture (const char *atlas, const char *file)
{
  g_autofree char *texture =
    g_strdup_printf ("%s/%.*s", atlas, (int) (strrchr (file, '.') - file), file);

  return nf_quote (texture, NF_QUOTE_C);
}

static void
put_node (GString *out, const char *name, const char *texture, const NfSlice *slice)
{
  g_autofree char *id = nf_quote (name, NF_QUOTE_C);

  nf_template_append (out,
                      "nodes {\n"
                      "  size {\n    x: ${w}.0\n    y: ${h}.0\n  }\n"
                      "  type: TYPE_BOX\n"
                      "  texture: ${texture}\n"
                      "  id: ${id}\n"
                      "  pivot: PIVOT_SW\n"
                      "  slice9 {\n"
                      "    x: ${left}.0\n    y: ${top}.0\n    z: ${right}.0\n    w: ${bottom}.0\n"
                      "  }\n"
                      "  size_mode: SIZE_MODE_MANUAL\n"
                      "}\n",
                      slice, "id", id, "texture", texture, NULL);
}

static GString *
new_scene (const NfExport *export, const GPtrArray *names, const char *subfolder)
{
  g_autofree char *atlas = nf_sanitize_word (export->stem);
  g_autofree char *path = quote_path (subfolder, export->stem, ".atlas");
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "textures {\n  name: \"%s\"\n  texture: %s\n}\n", atlas, path);
  for (guint i = 0; i < export->slices->len; i++)
    {
      g_autofree char *texture = quote_texture (atlas, nf_export_image_of (export, i)->file);

      put_node (out, names->pdata[i], texture, &nf_export_slice (export, i)->settings);
    }
  g_string_append_printf (out,
                          "material: \"/builtins/materials/gui.material\"\n"
                          "adjust_reference: ADJUST_REFERENCE_PARENT\n"
                          "max_nodes: %u\n",
                          MAX (export->slices->len, DEFAULT_MAX_NODES));
  return out;
}

static gboolean
write_scene (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &nf_file_names);
  g_autofree char *subfolder = nf_path_from_root (export->preset->folder, "game.project");

  nf_export_add_text (export, export->stem, ".gui", new_scene (export, names, subfolder));
  nf_export_add_text (export, export->stem, ".atlas", new_atlas (export, subfolder));
  nf_export_add_images (export);
  if (subfolder == NULL)
    nf_export_note (
      export,
      _ (
        "there is no game.project above this folder, so paths take the folder as the project’s root"));
  export->usage = g_strdup_printf ("gui.set_size(gui.get_node(\"%s\"), vmath.vector3(300, 120, 0))",
                                   (const char *) names->pdata[0]);
  return TRUE;
}

const NfFormat nf_format_defold = {
  .id = "defold",
  .write = write_scene,
  .abilities = { .needs_middle = TRUE, .samples_neighbors = TRUE },
  .is_engine = TRUE,
  .title = N_ ("Defold"),
};
