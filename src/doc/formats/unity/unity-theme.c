#include "doc/formats/unity/unity-theme.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/style-sheet.h"
#include "doc/formats/common/template.h"
#include "doc/model/slice-ops.h"

#define TRACK " .unity-base-slider__tracker"
#define KNOB " .unity-base-slider__dragger"
#define SCROLLER_SLIDER " .unity-scroller__slider"
#define CHECKMARK " .unity-toggle__checkmark"

typedef struct
{
  NfStyledWidget style;
  const NfExport *export;
  const NfUnityLookup *lookups;
  gboolean has_tiles; /* any widget does */
} Control;

/* These are equally specific, so a later one wins. */
static const struct
{
  NfWidgetPart part;
  const char *selector;
} states[] = {
  { NF_PART_FOCUS, ":focus" },       { NF_PART_HOVER, ":hover" },
  { NF_PART_SELECTED, ":checked" },  { NF_PART_PRESSED, ":active" },
  { NF_PART_DISABLED, ":disabled" },
};

/* Unity's own classes all start alike. */
static char *
sanitize_class (const char *name)
{
  g_autofree char *word = nf_sanitize_class (name);

  return g_strconcat (g_str_has_prefix (word, "unity-") ? "ui-" : "", word, NULL);
}

static const NfNameStyle class_names = { sanitize_class, '-', .is_case_sensitive = TRUE };

static char *
escape_path (const char *path)
{
  return g_uri_escape_string (path, "/@", FALSE);
}

static gboolean
tiles (const NfSlice *slice)
{
  return slice != NULL && slice->fill.x == NF_TILE;
}

/* The sprite brings its own border and scale. Only Unity 6 knows of a slice type, so a theme that
 * never tiles names none. */
static void
put_art (const Control *self, NfWidgetPart part)
{
  const NfExportSlice *slice =
    nf_export_slice (self->export, nf_styled_widget_find_slice (&self->style, part));
  const char *file = nf_export_image (self->export, slice->image)->file;
  const NfUnityLookup lookup = self->lookups[slice->image];
  g_autofree char *stem = nf_path_stem (file);
  g_autofree char *url = escape_path (file);
  g_autofree char *sprite = escape_path (lookup == NF_UNITY_BY_FILE_NAME ? stem : slice->name);

  if (lookup == NF_UNITY_AS_TEXTURE)
    nf_rule_put (&self->style, "background-image: url(\"%s\")", url);
  else
    nf_rule_put (&self->style, "background-image: url(\"%s#%s\")", url, sprite);
  if (self->has_tiles)
    nf_rule_put (&self->style, "-unity-slice-type: %s",
                 tiles (&slice->settings) ? "tiled" : "sliced");
}

/* Opens a rule that replaces the default theme's look with `part`. */
static void
open_art (const Control *self, const char *state, const char *inner, NfWidgetPart part)
{
  nf_rule_open (&self->style, state, inner);
  put_art (self, part);
  nf_rule_put (&self->style, "background-color: rgba(0, 0, 0, 0)");
  nf_rule_put (&self->style, "-unity-background-image-tint-color: #ffffff");
  nf_rule_put (&self->style, "border-width: 0");
  nf_rule_put (&self->style, "border-radius: 0");
}

static void
put_color (const Control *self, const char *state, const char *inner, NfWidgetPart part)
{
  nf_rule_open (&self->style, state, inner);
  nf_rule_put_color (&self->style, part);
  nf_rule_close (&self->style);
}

static void
close_state (const Control *self, NfWidgetPart part)
{
  nf_rule_put_sides (&self->style, "padding", nf_styled_widget_padding (&self->style, part));
  nf_rule_put_color (&self->style, part);
  nf_rule_close (&self->style);
}

/* Every state is written, or that of the default widget would show on another. The element `outer`
 * has the states, and `inner` the art. */
static void
put_states (const Control *self, const char *outer, const char *inner)
{
  open_art (self, outer, inner, NF_PART_NORMAL);
  nf_rule_put_size (&self->style, "min-", nf_styled_widget_min_size (&self->style));
  close_state (self, NF_PART_NORMAL);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      g_autofree char *state = g_strconcat (outer, states[i].selector, NULL);

      if (!(nf_widget_parts (self->style.widget.kind) & 1U << states[i].part))
        continue;
      nf_rule_open (&self->style, state, inner);
      put_art (self, states[i].part);
      close_state (self, states[i].part);
    }
}

static void
put_box (const Control *self)
{
  put_states (self, "", "");
}

static void
put_field (const Control *self)
{
  put_states (self, "", " .unity-base-text-field__input");
}

static void
put_tab (const Control *self)
{
  put_states (self, " .unity-tab__header", "");
  nf_rule_add (&self->style, "", " .unity-tab__header-underline", "display: none");
}

/* A fill is placed absolutely, which takes no notice of the track's padding. */
static void
put_fill (const Control *self, const char *inner)
{
  open_art (self, "", inner, NF_PART_FILL);
  nf_rule_put_sides (&self->style, "margin",
                     nf_slice_box_padding (&self->style.parts[NF_PART_TRACK]));
  nf_rule_close (&self->style);
}

static void
put_thickness (const Control *self, const char *prefix, NfSize size)
{
  nf_rule_put (&self->style, "%s%s: %dpx", prefix, self->style.widget.vertical ? "width" : "height",
               nf_styled_widget_thickness (&self->style, size));
}

static void
put_bar (const Control *self)
{
  open_art (self, "", " .unity-progress-bar__background", NF_PART_TRACK);
  put_thickness (self, "min-", nf_styled_widget_full_size (&self->style));
  nf_rule_close (&self->style);
  put_fill (self, " .unity-progress-bar__progress");
  put_color (self, "", " .unity-progress-bar__title", NF_PART_TRACK);
}

/* Places something of `size` in the middle of the slider's thickness. */
static void
put_centered (const Control *self, NfSize size)
{
  const char *side = self->style.widget.vertical ? "left" : "top";

  nf_rule_put (&self->style, "%s: 50%%", side);
  nf_rule_put (&self->style, "margin-%s: %dpx", side,
               -(nf_styled_widget_thickness (&self->style, size) + 1) / 2);
}

static void
put_knob (const Control *self, const char *state, NfWidgetPart part)
{
  const NfSize size = nf_styled_widget_own_size (&self->style, part);

  open_art (self, state, KNOB, part);
  nf_rule_put_size (&self->style, "", size);
  put_centered (self, size);
  nf_rule_close (&self->style);
}

static void
put_slider (const Control *self)
{
  const NfSize track = nf_styled_widget_own_size (&self->style, NF_PART_TRACK);

  nf_rule_open (&self->style, "", "");
  put_thickness (self, "min-", nf_styled_widget_full_size (&self->style));
  nf_rule_close (&self->style);
  open_art (self, "", TRACK, NF_PART_TRACK);
  put_thickness (self, "", track);
  put_centered (self, track);
  nf_rule_close (&self->style);
  if (self->style.widget.parts[NF_PART_FILL] != NULL)
    put_fill (self, " .unity-base-slider__fill");
  put_knob (self, "", NF_PART_KNOB);
  put_knob (self, ":hover", NF_PART_HOVER);
}

/* A scroller holds a slider, so this undoes all that a slider's rules may have set. */
static void
put_scroller_part (const Control *self, const char *scroller, const char *inner, NfWidgetPart part)
{
  open_art (self, scroller, inner, part);
  put_thickness (self, "", nf_styled_widget_full_size (&self->style));
  nf_rule_put (&self->style, "%s: 0", self->style.widget.vertical ? "left" : "top");
  nf_rule_put (&self->style, "margin: 0");
  nf_rule_close (&self->style);
}

static void
put_scrollbar (const Control *self)
{
  const char *scroller =
    self->style.widget.vertical ? " .unity-scroller--vertical" : " .unity-scroller--horizontal";

  nf_rule_open (&self->style, scroller, "");
  put_thickness (self, "", nf_styled_widget_full_size (&self->style));
  nf_rule_close (&self->style);
  nf_rule_add (&self->style, scroller, " .unity-repeat-button", "display: none");
  nf_rule_open (&self->style, scroller, SCROLLER_SLIDER);
  put_thickness (self, "", nf_styled_widget_full_size (&self->style));
  put_thickness (self, "min-", nf_styled_widget_full_size (&self->style));
  nf_rule_put (&self->style, "margin: 0");
  nf_rule_close (&self->style);
  put_scroller_part (self, scroller, SCROLLER_SLIDER TRACK, NF_PART_TRACK);
  put_scroller_part (self, scroller, SCROLLER_SLIDER KNOB, NF_PART_KNOB);
  put_scroller_part (self, scroller, SCROLLER_SLIDER KNOB ":hover", NF_PART_HOVER);
  put_scroller_part (self, scroller, SCROLLER_SLIDER ":active" KNOB, NF_PART_PRESSED);
}

static void
put_check (const Control *self, const char *state, NfWidgetPart part)
{
  const NfSize size = nf_styled_widget_own_size (&self->style, part);

  open_art (self, state, CHECKMARK, part);
  nf_rule_put_size (&self->style, "", size);
  nf_rule_put_size (&self->style, "min-", size);
  nf_rule_close (&self->style);
  put_color (self, state, " .unity-label", part);
}

static void
put_checkbox (const Control *self)
{
  put_check (self, "", NF_PART_OFF);
  put_check (self, ":checked", NF_PART_ON);
}

/* With the class that Unity gives the control, flat and upright. */
static const struct
{
  void (*put) (const Control *self);
  const char *classes[2];
} controls[NF_WIDGET_KIND_COUNT] = {
  [NF_WIDGET_PANEL] = { put_box, { ".unity-box" } },
  [NF_WIDGET_BUTTON] = { put_box, { ".unity-button" } },
  [NF_WIDGET_FIELD] = { put_field, { ".unity-base-text-field" } },
  [NF_WIDGET_TAB] = { put_tab, { ".unity-tab-view" } },
  [NF_WIDGET_BAR] = { put_bar, { ".unity-progress-bar" } },
  [NF_WIDGET_SLIDER] = { put_slider,
                         { ".unity-base-slider--horizontal", ".unity-base-slider--vertical" } },
  [NF_WIDGET_SCROLLBAR] = { put_scrollbar, { ".unity-scroll-view", ".unity-scroll-view" } },
  [NF_WIDGET_CHECKBOX] = { put_checkbox, { ".unity-toggle" } },
};

/* An Image can hide the centre, so that is no loss to the sprite. */
static void
report_hidden (NfExport *export, const NfExportWidget *widget)
{
  const NfWidgetEntry *entry = widget->art->entry;

  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    if (widget->widget.parts[part] != NULL && widget->widget.parts[part]->hide != 0)
      nf_export_lose (
        export, entry,
        nf_template_expand (
          _ ("UI Toolkit cannot hide the centre: the “${key}” of “${widget}” will show it"), NULL,
          "key", nf_widget_part_keywords[part], "widget", entry->name, NULL));
}

static void
put_widget (Control *control, guint index, const char *name, GString *out)
{
  const NfExportWidget *widget = nf_export_widget (control->export, index);
  const NfWidgetKind kind = widget->widget.kind;
  g_autofree char *selector = g_strconcat (".", name, NULL);

  nf_styled_widget_init (&control->style, control->export, index, out);
  control->style.selectors[0] = selector;
  if (widget->is_default)
    control->style.selectors[1] = controls[kind].classes[widget->widget.vertical];
  controls[kind].put (control);
}

static void
put_font (const NfExportFont *font, GString *out)
{
  g_autofree char *url = escape_path (font->file);

  g_string_append_printf (
    out, "\n:root {\n  -unity-font-definition: url(\"%s\");\n  font-size: %dpx;\n}\n", url,
    font->shown_size);
}

void
nf_unity_add_theme (NfExport *export, const NfUnityLookup *lookups)
{
  g_autoptr (GPtrArray) names = nf_export_map_widget_names (export, &class_names);
  g_autofree char *url = escape_path (export->stem);
  GString *out = g_string_new ("/* " NF_EXPORT_BANNER " */\n");
  Control control = { .export = export, .lookups = lookups };

  for (guint i = 0; i < export->widgets->len; i++)
    for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
      control.has_tiles |= tiles (nf_export_widget (export, i)->widget.parts[part]);
  if (export->font.file != NULL)
    put_font (&export->font, out);
  for (guint i = 0; i < export->widgets->len; i++)
    {
      put_widget (&control, i, names->pdata[i], out);
      report_hidden (export, nf_export_widget (export, i));
    }
  nf_export_add_text (export, export->stem, ".uss", out);
  nf_export_add_font (export);
  export->usage = g_strdup_printf ("<Style src=\"%s.uss\"/>", url);
}
