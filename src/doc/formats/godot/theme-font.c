#include "doc/formats/godot/theme-font.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/text-patch.h"
#include "doc/formats/godot/godot-filter.h"

#define DEFAULT_SIZE 16
#define MAX_DEPTH 8

/* For Godot 4. The editor fills in the rest. */
static const char crisp_import[] =
  "[remap]\n\nimporter=\"font_data_dynamic\"\ntype=\"FontFile\"\n\n"
  "[params]\n\nantialiasing=0\nhinting=0\nsubpixel_positioning=0\n";

static gboolean
is_crisp (const NfExport *export)
{
  const NfWidget *first = &nf_export_widget (export, 0)->widget;

  return first->parts[nf_widget_kind_get_base (first->kind)]->filter == NF_NEAREST;
}

static gboolean
check_import (NfTextPatch *patch, gpointer data, GError **error)
{
  NfExport *export = data;
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, NULL);
  const NfSpanNode *mode = nf_span_node_find (nf_span_node_find (root, "params"), "antialiasing");

  if (mode == NULL || !nf_span_is (mode->value, "0"))
    nf_export_note (export,
                    _ ("for crisp text, turn off antialiasing in Godot's Import dock for %s"),
                    export->font.file);
  return TRUE;
}

static void
add_godot4_font (NfTheme *theme, NfExport *export)
{
  g_autofree char *name = g_strconcat (export->font.file, NF_GODOT_IMPORT_SUFFIX, NULL);

  nf_theme_add (theme, g_strdup ("default_font"),
                nf_theme_file_new ("FontFile", export->font.file));
  nf_theme_add (theme, g_strdup ("default_font_size"),
                nf_theme_literal_new (g_strdup_printf ("%d", export->font.shown_size)));
  if (is_crisp (export))
    nf_export_add_patched (export, name, crisp_import, check_import, export)->source =
      g_strdup ("settings");
}

/* Only a font that the theme itself defines can be unsmoothed, and its path cannot be relative. */
static NfThemeValue *
new_godot3_data (NfExport *export)
{
  g_autofree char *root = nf_path_find_root (export->preset->folder, NF_GODOT_PROJECT);
  g_autofree char *path = nf_path_resolve (export->preset->folder, export->font.file);
  g_autofree char *relative = root != NULL ? nf_path_relative (root, path) : NULL;
  g_autofree char *address = g_strconcat (NF_GODOT_SCHEME, relative, NULL);
  g_autofree char *quoted = nf_quote (address, NF_QUOTE_JSON);

  if (is_crisp (export) && root != NULL)
    return nf_theme_helper_new (
      "DynamicFontData", NULL, NULL,
      g_strdup_printf ("antialiased = false\nhinting = 0\nfont_path = %s\n", quoted), NULL);
  if (is_crisp (export))
    nf_export_note (export, _ ("Godot 3 will smooth the font, unless you export into a folder "
                               "of the project"));
  return nf_theme_file_new ("DynamicFontData", export->font.file);
}

void
nf_theme_add_font (NfTheme *theme, NfExport *export)
{
  if (export->font.file == NULL)
    return;
  if (theme->is_godot3)
    nf_theme_add (theme, g_strdup ("default_font"),
                  nf_theme_helper_new ("DynamicFont", "font_data", new_godot3_data (export),
                                       g_strdup_printf ("size = %d\n", export->font.shown_size),
                                       NULL));
  else
    add_godot4_font (theme, export);
  nf_export_add_font (export);
}

typedef struct
{
  NfImport *import;
  int size, depth;
} Search;

static char *find_file (Search *search, NfResources *resources, const NfSpanNode *section);

static char *
find_in_file (Search *search, const char *path)
{
  g_autofree char *text = nf_read_text_file (path, NULL);
  g_autoptr (NfResources) other =
    text != NULL ? nf_resources_new (search->import, path, text, NULL) : NULL;

  return other != NULL ? find_file (search, other, nf_resources_get_main (other)) : NULL;
}

/* Follows a font through the resources that wrap it, and notes any size on the way. */
static char *
find_file (Search *search, NfResources *resources, const NfSpanNode *section)
{
  static const char *const wrappers[] = { "default_font", "font_data", "base_font" };
  const NfSpanNode *size = nf_span_node_find (section, "size");
  const NfSpanNode *written = nf_span_node_find (section, "font_path");
  g_autofree char *path = NULL;

  if (section == NULL || search->depth++ > MAX_DEPTH)
    return NULL;
  if (size != NULL)
    nf_span_to_int (size->value, &search->size, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
    if (nf_span_node_find (section, wrappers[i]) != NULL)
      return find_file (search, resources,
                        nf_resources_follow (resources, nf_span_node_find (section, wrappers[i])));
  path =
    nf_resources_locate (resources, written ? written : nf_tres_attribute (section, "path"), NULL);
  return path != NULL && nf_path_has_suffix (path, ".tres") ? find_in_file (search, path)
                                                            : g_steal_pointer (&path);
}

void
nf_theme_read_font (NfImport *import, NfResources *resources, const NfSpanNode *resource)
{
  const NfSpanNode *size = nf_span_node_find (resource, "default_font_size");
  Search search = { import, DEFAULT_SIZE };
  g_autofree char *path = find_file (&search, resources, resource);
  g_autoptr (GBytes) font = path && nf_is_font_name (path) ? nf_font_read (path, NULL) : NULL;

  if (size != NULL)
    nf_span_to_int (size->value, &search.size, NULL);
  if (font != NULL && search.size > 0 && search.size <= NF_MAX_FONT_SIZE)
    nf_state_replace (&import->project->state,
                      nf_state_with_font (import->project->state, path, search.size));
}
