#include "doc/formats/godot/theme-write.h"

#include "doc/formats/common/quoting.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/formats/godot/godot-values.h"
#include "doc/formats/godot/theme-fit.h"
#include "doc/formats/godot/theme-font.h"
#include "doc/formats/godot/theme-roles.h"
#include "doc/model/slice-ops.h"

#define STEM_SUFFIX ".theme"
#define GODOT3_TITLE_HEIGHT 20

/* Godot's own types all start with a capital. */
static const NfNameStyle variation_names = { nf_sanitize_lower_identifier, '_' };

typedef struct
{
  NfExport *export;
  NfTheme *theme;
  NfThemeSlice *slices;
} Writer;

static NfThemeValue *
new_texture (const Writer *self, int index)
{
  const char *file = nf_export_image_of (self->export, index)->file;
  const NfFilter filter = nf_export_slice (self->export, index)->settings.filter;

  self->slices[index].uses_image = TRUE;
  if (self->theme->is_godot3)
    return nf_theme_file_new ("Texture", file);
  return nf_theme_helper_new (
    "CanvasTexture", "diffuse_texture", nf_theme_file_new ("Texture2D", file),
    g_strdup_printf ("texture_filter = %s\n", nf_godot_canvas_spell_filter (filter)), NULL);
}

static NfThemeValue *
new_helper (const Writer *self, const NfGodotKind *kind, int index, char *text)
{
  return nf_theme_helper_new (kind->types[0], kind->textures[0], new_texture (self, index), text,
                              self->slices[index].file);
}

static NfThemeValue *
new_style (const Writer *self, int index, NfSlice fitted)
{
  const NfThemeSlice *slice = &self->slices[index];

  if (slice->file != NULL && !slice->is_sprite &&
      nf_slice_compare (&fitted, &nf_export_slice (self->export, index)->settings) == 0)
    return nf_theme_file_new ("StyleBox", slice->file);
  return new_helper (self, &nf_godot_style_box, index,
                     nf_godot_spell_slice (&nf_godot_style_box, &fitted, self->theme->is_godot3));
}

static NfThemeValue *
new_icon (const Writer *self, int index, NfSlice fitted)
{
  const NfInsets out = fitted.outset;
  g_autofree char *region =
    nf_godot_spell_slice (&nf_godot_sprite, &fitted, self->theme->is_godot3);

  return new_helper (self, &nf_godot_sprite, index,
                     g_strdup_printf ("%smargin = Rect2(%d, %d, %d, %d)\n", region, -out.left,
                                      -out.top, -out.left - out.right, -out.top - out.bottom));
}

static NfThemeValue *
new_number (int number)
{
  return nf_theme_literal_new (g_strdup_printf ("%d", number));
}

/* NULL where the key is to be left to Godot. */
static NfThemeValue *
new_item (const Writer *self, const NfExportWidget *exported, const NfThemeItem *item)
{
  const NfWidget *widget = &exported->widget;
  const gboolean is_godot3 = self->theme->is_godot3;
  const int index = nf_export_widget_find_slice (exported, item->part);
  const int title_height = MAX (GODOT3_TITLE_HEIGHT, self->export->font.shown_size * 3 / 2);
  NfColor color = widget->text[item->part];

  switch (item->use)
    {
    case NF_THEME_STYLE:
      return index >= 0
               ? new_style (self, index, nf_theme_fit_style (widget, item->part, is_godot3))
               : nf_theme_helper_new ("StyleBoxEmpty", NULL, NULL, g_strdup (""), NULL);
    case NF_THEME_ICON:
      return index >= 0 ? new_icon (self, index, nf_theme_fit_icon (widget, item->part)) : NULL;
    case NF_THEME_LABEL_GAP:
      return index >= 0 ? new_number (nf_theme_measure_gap (widget)) : NULL;
    case NF_THEME_ARROW_MARGIN:
      return new_number (nf_slice_box_padding (widget->parts[item->part]).right);
    case NF_THEME_WINDOW:
      return new_style (self, index, nf_theme_fit_window (widget, title_height));
    case NF_THEME_TITLE_HEIGHT:
      return new_number (title_height);
    default:
      color.a /= item->use == NF_THEME_FAINT_TEXT ? 2 : 1;
      return nf_theme_color_new (color, is_godot3);
    }
}

/* `variation` is NULL for the control's own look. */
static void
add_control (const Writer *self,
             const NfExportWidget *widget,
             const NfThemeControl *control,
             const char *variation)
{
  const int version = self->theme->is_godot3;

  for (const NfThemeItem *item = control->items; item->use != NF_THEME_END; item++)
    {
      const char *own = item->owner != NULL ? item->owner : control->types[version];

      if (item->keys[version] != NULL)
        nf_theme_add (self->theme,
                      g_strjoin ("/", variation ? variation : own, item->keys[version], NULL),
                      new_item (self, widget, item));
    }
}

static void
add_default (const Writer *self, const NfExportWidget *widget)
{
  const NfThemeControl *base = nf_theme_find_main (widget->widget.kind, widget->widget.vertical);

  for (const NfThemeControl *control = nf_theme_controls; control->items != NULL; control++)
    if (control->kind == base->kind && control->vertical == base->vertical)
      add_control (self, widget, control, NULL);
}

/* What the keys cannot say of a widget, for reading it back. */
static void
list_widget (const Writer *self, const NfWidgetEntry *entry, const char *type)
{
  GString *list = self->theme->widgets;
  g_autofree char *name = nf_quote (entry->name, NF_QUOTE_JSON);
  const char *separator = "";

  g_string_append_printf (list, "%s{ \"kind\": \"%s\", \"name\": %s, \"text\": [",
                          list->len > 0 ? ",\n" : "\n", nf_widget_kind_keywords[entry->kind], name);
  NF_FOR_PARTS (part, entry->has_text)
    {
      g_string_append_printf (list, "%s\"%s\"", separator, nf_widget_part_keywords[part]);
      separator = ", ";
    }
  g_string_append_printf (list, "], \"type\": \"%s\", \"vertical\": %s }", type,
                          entry->vertical ? "true" : "false");
}

/* Adds to `taken` the control whose look it becomes, if that is still free. */
static void
add_widget (const Writer *self, const NfExportWidget *widget, const char *name, GHashTable *taken)
{
  const NfThemeControl *base = nf_theme_find_main (widget->widget.kind, widget->widget.vertical);
  const char *type = base->types[self->theme->is_godot3];
  const gboolean is_default = g_hash_table_add (taken, (gpointer) base);

  list_widget (self, widget->art->entry, is_default ? type : name);
  if (is_default)
    {
      add_default (self, widget);
      return;
    }
  nf_theme_add (
    self->theme, g_strconcat (name, "/base_type", NULL),
    nf_theme_literal_new (g_strdup_printf ("%s\"%s\"", self->theme->is_godot3 ? "" : "&", type)));
  add_control (self, widget, base, name);
}

static const NfWidget *
find_kind (const NfExport *export, NfWidgetKind kind)
{
  for (guint i = 0; i < export->widgets->len; i++)
    if (nf_export_widget (export, i)->widget.kind == kind)
      return &nf_export_widget (export, i)->widget;
  return NULL;
}

/* Godot's own checkboxes still need no button's frame, and a label that reads on the panel. */
static void
add_bare_checkbox (const Writer *self)
{
  const NfWidget *panel = find_kind (self->export, NF_WIDGET_PANEL);
  const NfColor text = panel ? panel->text[NF_PART_NORMAL] : (NfColor){ 255, 255, 255, 255 };
  const NfExportWidget bare = {
    .widget = { NF_WIDGET_CHECKBOX, .text = { [NF_PART_OFF] = text, [NF_PART_ON] = text } },
  };

  if (panel != NULL || find_kind (self->export, NF_WIDGET_BUTTON) != NULL)
    add_default (self, &bare);
}

void
nf_theme_write (NfExport *export, gboolean is_godot3, const char *name, NfThemeSlice *slices)
{
  g_autoptr (NfTheme) theme = nf_theme_new (is_godot3);
  g_autoptr (GPtrArray) names = nf_export_map_widget_names (export, &variation_names);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  const Writer self = { export, theme, slices };
  GPtrArray *files = export->output->files;

  nf_theme_add_font (theme, export);
  for (guint i = 0; i < export->widgets->len; i++)
    add_widget (&self, nf_export_widget (export, i), names->pdata[i], taken);
  add_bare_checkbox (&self);
  nf_theme_merge (theme, export, name);
  g_ptr_array_insert (files, 0, g_ptr_array_steal_index (files, files->len - 1));
}

static gboolean
is_being_written (const NfExport *export, const char *stem)
{
  g_autofree char *path = nf_export_path (export, stem, ".tres");

  for (guint i = 0; i < export->output->files->len; i++)
    if (nf_is_same_file (((const NfOutputFile *) export->output->files->pdata[i])->path, path))
      return TRUE;
  return FALSE;
}

/* Whether an edited theme remains from when the document had widgets. It only loses our keys. */
static gboolean
is_left_over (const NfExport *export, const char *stem)
{
  const NfExportRecord *previous =
    nf_export_records_find_previous (export->records, export->record);
  g_autofree char *name = g_strconcat (stem, ".tres", NULL);
  g_autofree char *path = nf_export_path (export, name, "");
  g_autoptr (GBytes) old = previous != NULL && nf_export_record_find (previous, name, NULL) != NULL
                             ? nf_export_read (export, path)
                             : NULL;
  const char *text = old != NULL ? nf_text_from_bytes (old, NULL) : NULL;
  g_autofree char *digest = old != NULL ? nf_digest_contents (old) : NULL;

  return text != NULL && strstr (text, NF_THEME_MARK) != NULL && export->record->document != NULL &&
         export->project->state->widgets->len == 0 && !is_being_written (export, stem) &&
         !(nf_ownership_find (export->records, export->record,
                              &(NfClaim){ name, .digest = digest }) &
           NF_OWNED_PRISTINE);
}

char *
nf_theme_choose_stem (const NfExport *export)
{
  g_autofree char *stem = g_strconcat (
    export->stem, g_str_has_suffix (export->stem, STEM_SUFFIX) ? "" : STEM_SUFFIX, NULL);

  if (export->widgets->len == 0)
    return is_left_over (export, stem) ? g_steal_pointer (&stem) : NULL;
  /* An origin may have that name. */
  return is_being_written (export, stem) ? g_strconcat (export->stem, "-2" STEM_SUFFIX, NULL)
                                         : g_steal_pointer (&stem);
}
