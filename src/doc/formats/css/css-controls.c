#include "doc/formats/css/css-controls.h"

#include "doc/formats/css/css-images.h"
#include "doc/model/slice-ops.h"

/* These are equally specific, so a later one wins. */
static const struct
{
  NfWidgetPart part;
  const char *selector;
} states[] = {
  { NF_PART_HOVER, ":hover" },
  { NF_PART_SELECTED, "[aria-selected=true]" },
  { NF_PART_PRESSED, ":active" },
  { NF_PART_DISABLED, ":disabled" },
};

/* A browser drops a whole rule for one selector that it does not know, so each has its own. */
static const struct
{
  const char *bar_fill, *track, *knob;
  gboolean centers_knob;
} browsers[] = {
  { "::-webkit-progress-value", "::-webkit-slider-runnable-track", "::-webkit-slider-thumb" },
  { "::-moz-progress-bar", "::-moz-range-track", "::-moz-range-thumb", TRUE },
};

static gboolean
has (const NfCssControl *self, NfWidgetPart part)
{
  return self->style.widget.parts[part] != NULL;
}

static int
get_own_thickness (const NfCssControl *self, NfWidgetPart part)
{
  return nf_styled_widget_thickness (&self->style, nf_styled_widget_own_size (&self->style, part));
}

static int
get_full_thickness (const NfCssControl *self)
{
  return nf_styled_widget_thickness (&self->style, nf_styled_widget_full_size (&self->style));
}

static NfInsets
get_track_padding (const NfCssControl *self)
{
  return nf_slice_box_padding (&self->style.parts[NF_PART_TRACK]);
}

static void
put_art (const NfCssControl *self, NfWidgetPart part)
{
  const int index = nf_styled_widget_find_slice (&self->style, part);
  const NfSlice *slice = &nf_export_slice (self->export, index)->settings;

  nf_css_put_border_image (self->style.out, self->images->pdata[index], slice, TRUE);
  nf_css_put_rendering (self->style.out, slice);
}

/* A browser fetches an image when it first applies, so a state would flash. As backgrounds of no
 * size, `preloaded` are fetched at once. */
static void
put_reset (const NfCssControl *self, NfPartSet preloaded)
{
  g_autoptr (GString) layers = g_string_new (NULL);

  NF_FOR_PARTS (part, self->export->preset->embed ? 0 : preloaded)
    if (has (self, part))
      g_string_append_printf (layers, "%s 0 0 / 0 0 no-repeat, ",
                              (const char *) self->images->pdata[self->style.source->slices[part]]);
  nf_rule_put (&self->style, "appearance: none");
  nf_rule_put (&self->style, "box-sizing: border-box");
  nf_rule_put (&self->style, "background: %snone", layers->str);
  nf_rule_put (&self->style, "border: 0 solid");
  nf_rule_put (&self->style, "border-radius: 0");
}

/* Opens a rule that replaces the browser's look with `part`. */
static void
open_art (const NfCssControl *self, const char *inner, NfWidgetPart part, NfPartSet preloaded)
{
  nf_rule_open (&self->style, "", inner);
  put_reset (self, preloaded);
  put_art (self, part);
}

/* With no specificity, so that any position of the page's own wins. */
static void
put_containing_block (const NfCssControl *self)
{
  g_autofree char *list = g_strjoinv (", ", (char **) self->style.selectors);

  g_string_append_printf (self->style.out, "\n:where(%s) {\n  position: relative;\n}\n", list);
}

static void
put_font (const NfCssControl *self)
{
  if (self->font != NULL)
    nf_rule_put (&self->style, "font: %s", self->font);
}

static void
put_state (const NfCssControl *self, const char *selector, NfWidgetPart part)
{
  nf_rule_open (&self->style, selector, "");
  put_art (self, part);
  nf_rule_put_sides (&self->style, "padding", nf_styled_widget_padding (&self->style, part));
  nf_rule_put_color (&self->style, part);
  nf_rule_close (&self->style);
}

/* An <input> has no ::after, and keeps the browser's outline. */
static void
put_focus_ring (const NfCssControl *self)
{
  put_containing_block (self);
  nf_rule_add (&self->style, ":focus-visible", ":not(input)", "outline: none");
  open_art (self, ":focus-visible::after", NF_PART_FOCUS, 0);
  nf_rule_put (&self->style, "content: \"\"");
  nf_rule_put (&self->style, "position: absolute");
  nf_rule_put (&self->style, "inset: 0");
  nf_rule_close (&self->style);
}

static void
put_box (const NfCssControl *self)
{
  const NfStyledWidget *style = &self->style;
  const NfWidgetKind kind = style->widget.kind;

  open_art (self, "", NF_PART_NORMAL, NF_STATE_PARTS);
  nf_rule_put_sides (style, "padding", nf_styled_widget_padding (style, NF_PART_NORMAL));
  if (kind != NF_WIDGET_PANEL)
    nf_rule_put_size (style, "min-", nf_styled_widget_min_size (style));
  nf_rule_put_color (style, NF_PART_NORMAL);
  put_font (self);
  if (kind == NF_WIDGET_FIELD && has (self, NF_PART_FOCUS))
    nf_rule_put (style, "outline: none");
  nf_rule_close (style);

  if (kind == NF_WIDGET_FIELD)
    {
      nf_rule_add (&self->style, "", "::placeholder",
                   "color: color-mix(in srgb, currentcolor 60%, transparent)");
      put_state (self, ":focus", NF_PART_FOCUS);
    }
  else if (has (self, NF_PART_FOCUS))
    put_focus_ring (self);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    if (nf_widget_parts (kind) & 1U << states[i].part)
      put_state (self, states[i].selector, states[i].part);
}

/* An upright control starts at the bottom. Logical sizes then serve for both. */
static void
put_direction (const NfCssControl *self)
{
  if (self->style.widget.vertical)
    {
      nf_rule_put (&self->style, "writing-mode: vertical-lr");
      nf_rule_put (&self->style, "direction: rtl");
    }
  nf_rule_put (&self->style, "block-size: %dpx", get_full_thickness (self));
}

static void
put_bar (const NfCssControl *self)
{
  open_art (self, "", NF_PART_TRACK, NF_PART (FILL));
  nf_rule_put_sides (&self->style, "padding", get_track_padding (self));
  put_direction (self);
  nf_rule_close (&self->style);
  nf_rule_add (&self->style, "", "::-webkit-progress-bar", "background: none");
  for (gsize i = 0; i < G_N_ELEMENTS (browsers); i++)
    {
      open_art (self, browsers[i].bar_fill, NF_PART_FILL, 0);
      nf_rule_close (&self->style);
    }
}

/* How far `part` is from the track's first edge once it is centred, as the layout rounds that. */
static int
get_overhang (const NfCssControl *self, NfWidgetPart part)
{
  const int full = get_full_thickness (self);

  return (full - get_own_thickness (self, part)) / 2 -
         (full - get_own_thickness (self, NF_PART_TRACK)) / 2;
}

static void
put_knob (const NfCssControl *self, gsize browser, const char *state, NfWidgetPart part)
{
  nf_rule_open (&self->style, state, browsers[browser].knob);
  put_reset (self, 0);
  put_art (self, part);
  nf_rule_put_size (&self->style, "", nf_styled_widget_own_size (&self->style, part));
  if (!browsers[browser].centers_knob)
    nf_rule_put (&self->style, "margin-block-start: %dpx", get_overhang (self, part));
  nf_rule_close (&self->style);
}

/* Only Firefox has an element for the fill. Elsewhere it is anchored to the middle of the knob,
 * and a browser with no anchors shows none. */
static void
put_slider_fill (const NfCssControl *self)
{
  const NfStyledWidget *style = &self->style;
  const gboolean vertical = style->widget.vertical;
  const NfInsets padding = get_track_padding (self);
  const int track = get_own_thickness (self, NF_PART_TRACK);
  const int thickness =
    MAX (track - (vertical ? padding.left + padding.right : padding.top + padding.bottom), 0);

  put_containing_block (self);
  nf_rule_open (style, "", browsers[0].knob);
  nf_rule_put (style, "anchor-name: --knob");
  nf_rule_put (style, "position: relative");
  nf_rule_put (style, "z-index: 1");
  nf_rule_close (style);

  open_art (self, "::before", NF_PART_FILL, 0);
  nf_rule_put (style, "content: \"\"");
  nf_rule_put (style, "position: absolute");
  nf_rule_put (style, "inset-inline: %dpx anchor(--knob center, 100%%)",
               vertical ? padding.bottom : padding.left);
  nf_rule_put (style, "inset-block-start: calc(50%% - %dpx)",
               (track + 1) / 2 - (vertical ? padding.left : padding.top));
  nf_rule_put (style, "block-size: %dpx", thickness);
  nf_rule_put (style, "pointer-events: none");
  nf_rule_close (style);

  open_art (self, "::-moz-range-progress", NF_PART_FILL, 0);
  nf_rule_put (style, "block-size: %dpx", thickness);
  nf_rule_close (style);
}

static void
put_slider (const NfCssControl *self)
{
  nf_rule_open (&self->style, "", "");
  put_reset (self, NF_STATE_PARTS);
  nf_rule_put (&self->style, "padding: 0");
  nf_rule_put (&self->style, "isolation: isolate");
  put_direction (self);
  nf_rule_close (&self->style);
  for (gsize i = 0; i < G_N_ELEMENTS (browsers); i++)
    {
      open_art (self, browsers[i].track, NF_PART_TRACK, 0);
      nf_rule_put (&self->style, "block-size: %dpx", get_own_thickness (self, NF_PART_TRACK));
      nf_rule_close (&self->style);
      put_knob (self, i, "", NF_PART_KNOB);
      if (has (self, NF_PART_HOVER))
        put_knob (self, i, ":enabled:is(:hover, :active)", NF_PART_HOVER);
    }
  if (has (self, NF_PART_FILL))
    put_slider_fill (self);
}

static void
put_knob_state (const NfCssControl *self, const char *knob, const char *state, NfWidgetPart part)
{
  nf_rule_open (&self->style, knob, state);
  put_art (self, part);
  nf_rule_close (&self->style);
}

void
nf_css_put_scrollbar (const NfCssControl *self, gboolean vertical)
{
  const NfStyledWidget *style = &self->style;
  const char *axis = vertical ? ":vertical" : ":horizontal";
  g_autofree char *track = g_strconcat ("::-webkit-scrollbar", axis, NULL);
  g_autofree char *knob = g_strconcat ("::-webkit-scrollbar-thumb", axis, NULL);
  const NfInsets padding = get_track_padding (self);
  const NfSize least = nf_min_size (&style->parts[NF_PART_KNOB], 1);

  open_art (self, track, NF_PART_TRACK, NF_STATE_PARTS);
  nf_rule_put (style, "%s: %dpx", vertical ? "width" : "height", get_full_thickness (self));
  nf_rule_close (style);
  nf_rule_open (style, "::-webkit-scrollbar-track", axis);
  nf_rule_put_sides (style, "margin",
                     vertical ? (NfInsets){ 0, padding.top, 0, padding.bottom }
                              : (NfInsets){ padding.left, 0, padding.right, 0 });
  nf_rule_close (style);
  open_art (self, knob, NF_PART_KNOB, 0);
  nf_rule_put (style, "min-%s: %dpx", vertical ? "height" : "width", vertical ? least.h : least.w);
  nf_rule_close (style);
  put_knob_state (self, knob, ":hover", NF_PART_HOVER);
  put_knob_state (self, knob, ":active", NF_PART_PRESSED);
}

static void
put_scrollbars (const NfCssControl *self)
{
  /* Only a rule for both axes turns the browser's own scrollbars off. */
  nf_rule_add (&self->style, "", "::-webkit-scrollbar", "background: none");
  nf_rule_add (&self->style, "", "::-webkit-scrollbar-corner", "background: none");
  nf_css_put_scrollbar (self, self->style.widget.vertical);
}

/* The margin keeps the label in one place, whatever the size of the art. */
static void
put_check_size (const NfCssControl *self, NfWidgetPart part)
{
  const NfSize size = nf_styled_widget_own_size (&self->style, part);
  const NfSize room = nf_widget_min_size (&self->style.widget, (NfSize){ 1, 0 }, 1);
  const int spare = room.h - size.h;

  nf_rule_put_size (&self->style, "", size);
  nf_rule_put_sides (&self->style, "margin",
                     (NfInsets){ 0, spare / 2, room.w - 1 - size.w, spare - spare / 2 });
}

/* A label with no colour of its own has that of the text around it. */
static void
put_label (const NfCssControl *self, const char *state, NfWidgetPart part)
{
  const gboolean has_color = self->style.source->art->entry->has_text != 0;
  g_autofree char *list = g_strjoinv (", ", (char **) self->style.selectors);

  if (!has_color && (self->font == NULL || part == NF_PART_ON))
    return;
  g_string_append_printf (self->style.out, "\nlabel:has(> :is(%s)%s),\n:is(%s)%s + label {\n", list,
                          state, list, state);
  if (has_color)
    nf_rule_put_color (&self->style, part);
  put_font (self);
  nf_rule_close (&self->style);
}

static void
put_checkbox (const NfCssControl *self)
{
  open_art (self, "", NF_PART_OFF, NF_PART (ON));
  nf_rule_put (&self->style, "padding: 0");
  nf_rule_put (&self->style, "flex: none");
  nf_rule_put (&self->style, "vertical-align: middle");
  put_check_size (self, NF_PART_OFF);
  nf_rule_close (&self->style);
  nf_rule_open (&self->style, ":checked", "");
  put_art (self, NF_PART_ON);
  put_check_size (self, NF_PART_ON);
  nf_rule_close (&self->style);
  put_label (self, "", NF_PART_OFF);
  put_label (self, ":checked", NF_PART_ON);
}

void
nf_css_put_control (const NfCssControl *self)
{
  static void (*const writers[NF_WIDGET_KIND_COUNT]) (const NfCssControl *self) = {
    [NF_WIDGET_PANEL] = put_box,
    [NF_WIDGET_BUTTON] = put_box,
    [NF_WIDGET_FIELD] = put_box,
    [NF_WIDGET_TAB] = put_box,
    [NF_WIDGET_BAR] = put_bar,
    [NF_WIDGET_SLIDER] = put_slider,
    [NF_WIDGET_SCROLLBAR] = put_scrollbars,
    [NF_WIDGET_CHECKBOX] = put_checkbox,
  };

  writers[self->style.widget.kind](self);
}
