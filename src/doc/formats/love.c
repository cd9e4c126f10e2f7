/* LÖVE has no nine-slices, so the module brings its own drawing: love-runtime.lua. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/model/fill-slots.h"
#include "doc/model/properties.h"
#include "doc/resources.h"

/* `require` reads a dot as a folder. */
static char *
sanitize_module (const char *stem)
{
  return nf_sanitize_file_without (stem, ".");
}

/* A game's own files, and the modules that `require` finds first. */
static const char *const taken_modules[] = {
  "main", "conf", "love", "bit",     "coroutine", "debug",  "enet",  "ffi",  "io",
  "jit",  "math", "os",   "package", "socket",    "string", "table", "utf8", NULL,
};

static const NfNameStyle module_names = { sanitize_module, '-', taken_modules };

static void
put_axis (GString *out, const NfSlice *slice, NfDirection direction, const NfAxis *axis)
{
  static const char *const kinds[] = { "first", "span", "pin", "last" };
  const NfProfile profile = nf_profile_get (slice, direction);
  const NfFillSlot *slots = nf_fill_slots + direction * NF_FILL_SLOT_COUNT / 2;

  g_string_append (out, direction == NF_ACROSS ? "  x = {" : "  y = {");
  for (const NfTrack *track = axis->tracks; track < axis->tracks + axis->count; track++)
    g_string_append_printf (out, " { \"%s\", %d, %d },", kinds[track->kind],
                            profile.origin + track->source.from,
                            track->source.to - track->source.from);
  g_string_append_printf (
    out,
    "\n    fills = { \"%s\", \"%s\", \"%s\" }, anchor = \"%s\", padding = { %d, %d }, outset = { %d, %d } },\n",
    nf_fill_keywords[nf_fill_slot_get (slice, slots[0])],
    nf_fill_keywords[nf_fill_slot_get (slice, slots[1])],
    nf_fill_keywords[nf_fill_slot_get (slice, slots[2])],
    nf_anchor_keywords[nf_fill_slot_anchor (slice, slots[0])], profile.padding[0],
    profile.padding[1], profile.outset[0], profile.outset[1]);
}

static void
put_slice (GString *out, const NfExportSlice *slice, const char *file)
{
  const NfSlice *settings = &slice->settings;
  g_autofree char *name = nf_quote (slice->name, NF_QUOTE_LUA);
  g_autofree char *image = nf_quote (file, NF_QUOTE_LUA);
  NfSolution solution;

  /* At twice its own size, every track has room and so is listed. */
  nf_solve (settings, (NfSize){ 2 * settings->rect.w, 2 * settings->rect.h }, 1, &solution);
  nf_template_append (
    out,
    "\ndefine(${name}, function() return {\n"
    "  image = ${image}, scale = ${scale}, filter = \"${filter}\", undersize = \"${undersize}\",\n",
    settings, "name", name, "image", image, "filter", nf_filter_keywords[settings->filter],
    "undersize", nf_undersize_keywords[settings->undersize], NULL);
  put_axis (out, settings, NF_ACROSS, &solution.x);
  put_axis (out, settings, NF_DOWN, &solution.y);
  g_string_append (out, "  hide = {");
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (settings->hide & NF_HIDE (piece))
      g_string_append_printf (out, " [%d] = true,", piece + 1);
  g_string_append (out, " },\n} end)\n");
}

static void
put_runtime (GString *out, const char *name)
{
  g_autofree char *path = g_strconcat ("/ninefold/formats/", name, NULL);
  g_autoptr (GBytes) code = g_resource_lookup_data (nf_formats_get_resource (), path, 0, NULL);

  g_string_append (out, g_bytes_get_data (code, NULL));
}

static void
put_widget (GString *out, const NfExport *export, const NfExportWidget *exported)
{
  const NfWidget *widget = &exported->widget;
  g_autofree char *name = nf_quote (exported->art->entry->name, NF_QUOTE_LUA);

  nf_template_append (
    out,
    "\ndefine_widget(${name}, function() return {\n"
    "  kind = \"${kind}\", vertical = ${vertical}, scale = ${scale},\n  parts = {\n",
    widget->parts[nf_widget_kind_get_base (widget->kind)], "name", name, "kind",
    nf_widget_kind_keywords[widget->kind], "vertical",
    widget->vertical && widget->parts[NF_PART_TRACK] != NULL ? "true" : "false", NULL);
  NF_FOR_PARTS (part, nf_widget_entry_get_parts (exported->art->entry))
    {
      g_autofree char *slice =
        nf_quote (nf_export_slice (export, exported->slices[part])->name, NF_QUOTE_LUA);

      g_string_append_printf (out, "    %s = slices[%s],\n", nf_widget_part_keywords[part], slice);
    }
  g_string_append (out, "  },\n  colors = {\n");
  NF_FOR_PARTS (part, nf_widget_parts (widget->kind))
    g_string_append_printf (out, "    %s = rgba(%d, %d, %d, %d),\n", nf_widget_part_keywords[part],
                            widget->text[part].r, widget->text[part].g, widget->text[part].b,
                            widget->text[part].a);
  g_string_append (out, "  },\n} end)\n");
}

/* The module's key for its widgets. A slice keeps its name, whatever that is. */
static const char *
claim_widgets_key (const NfExport *export, NfNames *names)
{
  for (guint i = 0; i < export->slices->len; i++)
    nf_names_reserve (names, nf_export_slice (export, i)->name);
  return nf_names_claim (names, "widgets");
}

/* Returns how a game spells the first of them. */
static char *
put_widgets (GString *out, const NfExport *export)
{
  g_autoptr (NfNames) names = nf_names_new ();
  const char *key = claim_widgets_key (export, names);
  g_autofree char *first = nf_quote (nf_export_widget (export, 0)->art->entry->name, NF_QUOTE_LUA);
  g_autofree char *font = export->font.file ? nf_quote (export->font.file, NF_QUOTE_LUA) : NULL;

  put_runtime (out, "love-widgets.lua");
  if (font != NULL)
    g_string_append_printf (out, "\nfont_file, font_size = %s, %d\n", font, export->font.size);
  for (guint i = 0; i < export->widgets->len; i++)
    put_widget (out, export, nf_export_widget (export, i));
  g_string_append_printf (out,
                          "\n-- This way, pairs() finds the slices and nothing else.\n"
                          "setmetatable(slices, { __index = { [\"%s\"] = widgets } })\n",
                          key);
  return g_strdup_printf (g_str_equal (key, "widgets") ? "ui.%s[%s]" : "ui[\"%s\"][%s]", key,
                          first);
}

static gboolean
write_module (NfExport *export, GError **error)
{
  g_autofree char *module = nf_export_map_stem (export, &module_names);
  g_autofree char *slice = nf_quote (nf_export_slice (export, 0)->name, NF_QUOTE_LUA);
  g_autofree char *first = NULL;
  GString *out = g_string_new ("-- " NF_EXPORT_BANNER "\n");

  put_runtime (out, "love-runtime.lua");
  for (guint i = 0; i < export->slices->len; i++)
    put_slice (out, nf_export_slice (export, i), nf_export_image_of (export, i)->file);
  first = export->widgets->len > 0 ? put_widgets (out, export) : g_strdup_printf ("ui[%s]", slice);
  nf_export_add_text (export, module, ".lua", g_string_append (out, "\nreturn slices\n"));
  nf_export_add_images (export);
  nf_export_add_font (export);
  export->usage =
    g_strdup_printf ("local ui = require \"%s\"\n%s:draw(20, 20, 300, 120)", module, first);
  return TRUE;
}

const NfFormat nf_format_love = {
  .id = "love",
  .write = write_module,
  .abilities = NF_ALL_ABILITIES (NF_PROPERTY (PADDING)),
  .widgets = &(const NfWidgetAbilities){ .lacks_font = FALSE },
  .is_engine = TRUE,
  .title = N_ ("LÖVE"),
};
