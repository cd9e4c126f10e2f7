#include "doc/formats/libgdx/skin-write.h"

#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/libgdx/skin-styles.h"

/* The game adds a font of this name. */
#define FONT "default"

typedef struct
{
  const NfExport *export;
  const GPtrArray *regions;
  cJSON *root;
  NfNames *names; /* of styles */
} Skin;

static const char *const default_names[] = { "default", "default-horizontal",
                                             "default" NF_GDX_UPRIGHT, NULL };

static const NfNameStyle style_names = { g_strdup, '-', default_names, .is_case_sensitive = TRUE };

static cJSON *
ensure_object (cJSON *parent, const char *key)
{
  cJSON *object = cJSON_GetObjectItemCaseSensitive (parent, key);

  return object != NULL ? object : cJSON_AddObjectToObject (parent, key);
}

/* A slice that went back into its atlas has the name that it has there. */
static const char *
find_region (const Skin *self, const NfExportWidget *widget, NfWidgetPart part)
{
  const NfWidgetPart shown = nf_widget_shown_part (&widget->widget, part);

  if (shown == NF_PART_COUNT)
    return NULL;
  return widget->slices[shown] >= 0 ? self->regions->pdata[widget->slices[shown]]
                                    : widget->art->slices[shown]->tie->name;
}

static void
add_hex (cJSON *parent, const char *key, NfColor color)
{
  cJSON_AddStringToObject (cJSON_AddObjectToObject (parent, key), "hex",
                           nf_spell_color (color).text);
}

static void
add_color (cJSON *style, const char *key, const NfExportWidget *widget, NfWidgetPart part)
{
  const NfWidgetEntry *entry = widget->art->entry;
  const NfColor color = widget->widget.text[part];
  const NfSpelling hex = nf_spell_color (color);
  const gboolean is_given =
    entry->has_text & (1U << part | 1U << nf_widget_kind_get_base (entry->kind));

  /* A checkbox with no colour of its own may have one that was given to a panel. */
  if (!is_given && (g_str_equal (hex.text, "000000") || g_str_equal (hex.text, "ffffff")))
    cJSON_AddStringToObject (style, key, color.r == 0 ? NF_GDX_AUTO_DARK : NF_GDX_AUTO_LIGHT);
  else
    add_hex (style, key, color);
}

/* Every state is written, since libGDX would show another for a missing one. */
static void
fill_style (const Skin *self, cJSON *object, const NfExportWidget *widget, gboolean has_text)
{
  const NfGdxStyle *style = nf_gdx_find_style (widget->widget.kind, widget->widget.vertical);

  if (has_text && style->font != NULL)
    cJSON_AddStringToObject (object, style->font, FONT);
  for (const NfGdxField *field = style->fields; field->drawable != NULL; field++)
    {
      const char *region = find_region (self, widget, field->part);

      if (region != NULL)
        cJSON_AddStringToObject (object, field->drawable, region);
      if (region != NULL && has_text && field->color != NULL)
        add_color (object, field->color, widget, field->part);
    }
}

/* Two scrollbars may share a default style. Any other name is new, and searching for it is slow. */
static cJSON *
ensure_style (const Skin *self, const char *type, const char *name)
{
  cJSON *section = ensure_object (self->root, type);

  return g_strv_contains (default_names, name) ? ensure_object (section, name)
                                               : cJSON_AddObjectToObject (section, name);
}

/* A button serves with text and without. */
static void
add_style (const Skin *self, const NfExportWidget *widget, const char *name)
{
  const char *type = nf_gdx_find_style (widget->widget.kind, FALSE)->type;

  fill_style (self, ensure_style (self, type, name), widget, TRUE);
  if (widget->widget.kind == NF_WIDGET_BUTTON)
    fill_style (self, ensure_style (self, "ButtonStyle", name), widget, FALSE);
}

static cJSON *
add_label (const Skin *self, const char *name)
{
  cJSON *label = cJSON_AddObjectToObject (ensure_object (self->root, NF_GDX_LABEL), name);

  cJSON_AddStringToObject (label, "font", FONT);
  return label;
}

static void
add_named (const Skin *self, const NfExportWidget *widget, const char *name)
{
  const NfWidgetKind kind = widget->widget.kind;
  const char *type = nf_gdx_find_style (kind, FALSE)->type;
  g_autofree char *alias = g_strconcat (name, NF_GDX_UPRIGHT, NULL);

  add_style (self, widget, name);
  if (kind == NF_WIDGET_BAR && (widget->art->entry->has_text & NF_PART (TRACK)))
    add_color (add_label (self, name), "fontColor", widget, NF_PART_TRACK);
  if (widget->widget.vertical && nf_gdx_turns_by_name (kind) && !nf_gdx_name_is_upright (name))
    cJSON_AddStringToObject (ensure_style (self, type, nf_names_claim (self->names, alias)),
                             "parent", name);
}

static void
add_default (const Skin *self, const NfExportWidget *widget)
{
  if (widget->is_default && widget->widget.kind != NF_WIDGET_TAB)
    add_style (self, widget, nf_gdx_default_name (widget->widget.kind, widget->widget.vertical));
}

/* A label, which a dialog needs, reads on the first panel. */
static void
add_basics (const Skin *self)
{
  cJSON *colors = cJSON_AddObjectToObject (self->root, "Color");
  cJSON *label = add_label (self, "default");

  add_hex (colors, NF_GDX_AUTO_DARK, (NfColor){ 0, 0, 0, 255 });
  add_hex (colors, NF_GDX_AUTO_LIGHT, (NfColor){ 255, 255, 255, 255 });
  for (guint i = 0; i < self->export->widgets->len; i++)
    {
      const NfExportWidget *widget = nf_export_widget (self->export, i);

      if (widget->is_default && widget->widget.kind == NF_WIDGET_PANEL)
        add_color (label, "fontColor", widget, NF_PART_NORMAL);
    }
}

static void
put_call (
  GString *out, const NfExport *export, const char *method, const char *opener, const char *file)
{
  g_autofree char *asset = nf_export_asset_path (export, file);
  g_autofree char *quoted = nf_quote (asset, NF_QUOTE_JSON);

  g_string_append_printf (out, "\nskin.%s(%s(%s));", method, opener, quoted);
}

/* The origins that parts went back into, from the export's folder. */
static GPtrArray *
list_origins (const NfExport *export)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < export->widgets->len; i++)
    for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
      {
        const NfExportWidget *widget = nf_export_widget (export, i);
        g_autofree char *file = widget->widget.parts[part] != NULL && widget->slices[part] < 0
                                  ? nf_path_relative (export->preset->folder,
                                                      widget->art->slices[part]->tie->origin->path)
                                  : NULL;

        if (file != NULL && !g_ptr_array_find_with_equal_func (files, file, g_str_equal, NULL))
          g_ptr_array_add (files, g_steal_pointer (&file));
      }
  return files;
}

/* The export's own atlas comes last, so that its regions replace an origin's. */
static char *
describe_usage (const NfExport *export, const char *atlas, const char *skin)
{
  g_autoptr (GPtrArray) atlases = list_origins (export);
  GString *out =
    g_string_new ("Skin skin = new Skin();\nskin.add(\"" FONT "\", new BitmapFont());");

  if (atlas != NULL)
    g_ptr_array_add (atlases, g_strdup (atlas));
  for (guint i = 0; i < atlases->len; i++)
    put_call (out, export, "addRegions", "new TextureAtlas", atlases->pdata[i]);
  put_call (out, export, "load", "Gdx.files.internal", skin);
  return g_string_free (out, FALSE);
}

void
nf_gdx_add_skin (NfExport *export, const GPtrArray *regions, const char *atlas)
{
  g_autoptr (GPtrArray) styles = nf_export_map_widget_names (export, &style_names);
  g_autoptr (NfNames) names = nf_names_new ();
  g_autoptr (cJSON) root = cJSON_CreateObject ();
  /* The export's own stem may have made way for an origin. */
  g_autofree char *stem = nf_sanitize_file (export->project->stem);
  g_autofree char *file = g_strconcat (stem, NF_GDX_SKIN_SUFFIX, NULL);
  const Skin self = { export, regions, root, names };

  for (guint i = 0; i < styles->len; i++)
    nf_names_reserve (names, styles->pdata[i]);
  add_basics (&self);
  for (guint i = 0; i < styles->len; i++)
    add_named (&self, nf_export_widget (export, i), styles->pdata[i]);
  for (guint i = 0; i < styles->len; i++)
    add_default (&self, nf_export_widget (export, i));
  nf_export_add_text (export, file, "", nf_json_print (root, 3));
  export->usage = describe_usage (export, atlas, file);
}
