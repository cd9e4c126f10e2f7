/* Godot 3 and 4: resources, themes and scenes. */

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/godot/godot-boxes.h"
#include "doc/formats/godot/godot-write.h"
#include "doc/formats/godot/theme-read.h"
#include "doc/formats/interface/format.h"

/* Whether the file is a StyleBoxTexture. One that cannot be read counts, so that it is reported. */
static gboolean
may_be_textured (const char *path)
{
  g_autofree char *text = nf_read_text_file (path, NULL);
  g_autoptr (NfSpanNode) root = text != NULL ? nf_tres_parse (text, NULL) : NULL;

  return root == NULL || nf_tres_has_type (root->children, nf_godot_style_box.types[0]);
}

static void
link_outside_box (NfImport *import, NfResources *resources, const NfSpanNode *section)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
    nf_resources_locate (resources, nf_tres_attribute (section, "path"), &error);

  if (path == NULL)
    nf_import_note (import, "%s", error->message);
  else if (!g_ptr_array_find_with_equal_func (import->linked, path, g_str_equal, NULL) &&
           may_be_textured (path))
    g_ptr_array_add (import->linked, g_steal_pointer (&path));
}

static gboolean
read_godot (NfImport *import, GError **error)
{
  const NfInput *input = import->input;
  g_autoptr (NfResources) resources = nf_resources_new (import, input->path, input->text, error);
  g_autoptr (GArray) boxes =
    resources != NULL ? nf_godot_read_boxes (import, resources, error) : NULL;

  if (boxes == NULL)
    return FALSE;
  for (const NfSpanNode *section = nf_resources_sections (resources); section != NULL;
       section = section->next)
    if (nf_span_is (section->key, "ext_resource") &&
        (nf_tres_has_type (section, "StyleBox") ||
         nf_tres_has_type (section, nf_godot_style_box.types[0])))
      link_outside_box (import, resources, section);
  nf_theme_read (import, resources, boxes);
  if (boxes->len + import->linked->len > 0)
    return TRUE;
  if (nf_resources_get_unread (resources) != NULL)
    return nf_fail (error, NF_ERROR_UNSUPPORTED,
                    _ ("the texture “%s” is of a kind that does not open"),
                    nf_resources_get_unread (resources));
  return nf_fail (
    error, NF_ERROR_EMPTY,
    _ ("there is no StyleBoxTexture, AtlasTexture or nine-patch node with a texture"));
}

#define SHARED_ABILITIES                                                              \
  .fills = NF_ALSO_ROUNDS, .fill_scope = NF_FILL_PER_AXIS, .hiding = NF_HIDES_CENTER, \
  .outsets = NF_OUTSETS_ANY, .has_regions = TRUE, .carries = NF_PROPERTY (PADDING),   \
  .samples_neighbors = TRUE

/* It reads the files of both versions. */
const NfFormat nf_format_godot4 = {
  .id = "godot4",
  .title = N_ ("Godot 4"),
  .suffixes = { ".tres", ".tscn" },
  .syntax = NF_SYNTAX_TEXT,
  .read = read_godot,
  .write = nf_godot_write,
  .widgets = &(const NfWidgetAbilities){ .lacks_font = FALSE },
  .reaches = nf_godot_reaches,
  .abilities = { SHARED_ABILITIES, .filter = NF_PER_SLICE, .small = NF_SMALL_FAVORS_FIRST },
  .is_engine = TRUE,
};

const NfFormat nf_format_godot3 = {
  .id = "godot3",
  .title = N_ ("Godot 3"),
  .reader = &nf_format_godot4,
  .write = nf_godot_write,
  .widgets =
    &(const NfWidgetAbilities){
      .lacks = { [NF_WIDGET_TAB] = NF_PART (HOVER) },
      .lacks_vertical = { [NF_WIDGET_BAR] = TRUE },
    },
  .reaches = nf_godot_reaches,
  .abilities = { SHARED_ABILITIES, .filter = NF_PER_IMAGE, .small = NF_SMALL_SHRINKS_EARLY },
  .is_engine = TRUE,
};
