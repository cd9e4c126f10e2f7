#include "doc/formats/common/style-sheet.h"

#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

char *
nf_sanitize_class (const char *name)
{
  GString *word = g_string_new (g_ascii_isdigit (*name) || *name == '-' ? "_" : "");

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar character = g_utf8_get_char (p);
      const gboolean is_legal =
        g_unichar_isalnum (character) || g_unichar_ismark (character) || character == '-';

      g_string_append_unichar (word, is_legal ? character : '_');
    }
  return g_string_free (word, FALSE);
}

/* A style sheet has padding even where the target's sprites have none. */
static NfSlice
get_drawn (const NfExport *export, const NfExportSlice *slice, float scale)
{
  NfSlice drawn = slice->settings;
  NfSlice wanted = slice->wanted;

  nf_slice_enlarge (&drawn, nf_slice_scale (&drawn));
  drawn.scale = 1;
  if (export->format->abilities.carries & NF_PROPERTY (PADDING))
    return drawn;
  nf_slice_enlarge (&wanted, scale);
  drawn.padding = nf_slice_padding (&wanted);
  drawn.has_padding = true;
  return drawn;
}

void
nf_styled_widget_init (NfStyledWidget *self, const NfExport *export, guint index, GString *out)
{
  const NfExportWidget *source = nf_export_widget (export, index);

  *self = (NfStyledWidget){ out, source, .widget = source->widget };
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    if (source->slices[part] >= 0)
      {
        self->parts[part] =
          get_drawn (export, nf_export_slice (export, source->slices[part]), source->scale);
        self->widget.parts[part] = &self->parts[part];
      }
}

static NfWidgetPart
find_shown (const NfStyledWidget *self, NfWidgetPart part)
{
  const NfWidgetPart shown = nf_widget_shown_part (&self->widget, part);

  return shown != NF_PART_COUNT ? shown : nf_widget_kind_get_base (self->widget.kind);
}

static const NfSlice *
get_part (const NfStyledWidget *self, NfWidgetPart part)
{
  return &self->parts[find_shown (self, part)];
}

int
nf_styled_widget_find_slice (const NfStyledWidget *self, NfWidgetPart part)
{
  return self->source->slices[find_shown (self, part)];
}

NfSize
nf_styled_widget_own_size (const NfStyledWidget *self, NfWidgetPart part)
{
  const NfSlice *slice = get_part (self, part);

  return (NfSize){ MAX (slice->rect.w - slice->outset.left - slice->outset.right, 0),
                   MAX (slice->rect.h - slice->outset.top - slice->outset.bottom, 0) };
}

NfSize
nf_styled_widget_min_size (const NfStyledWidget *self)
{
  return nf_widget_min_size (&self->widget, (NfSize){ 0 }, 1);
}

NfSize
nf_styled_widget_full_size (const NfStyledWidget *self)
{
  const NfSize own = nf_styled_widget_own_size (self, NF_PART_TRACK);
  const NfSize least = nf_styled_widget_min_size (self);

  return (NfSize){ MAX (own.w, least.w), MAX (own.h, least.h) };
}

/* Focus does not move a label. */
static NfInsets
get_own_padding (const NfStyledWidget *self, NfWidgetPart part)
{
  return nf_slice_box_padding (get_part (self, part == NF_PART_FOCUS ? NF_PART_NORMAL : part));
}

NfInsets
nf_styled_widget_padding (const NfStyledWidget *self, NfWidgetPart part)
{
  const NfInsets own = get_own_padding (self, part);
  NfSize spare = { 0 };
  int left;

  NF_FOR_PARTS (state, nf_widget_parts (self->widget.kind))
    {
      const NfInsets other = get_own_padding (self, state);

      spare.w = MAX (spare.w, other.left + other.right - own.left - own.right);
      spare.h = MAX (spare.h, other.top + other.bottom - own.top - own.bottom);
    }
  /* The text stays put: a field's starts at the left, and any other is centred. */
  left = self->widget.kind == NF_WIDGET_FIELD ? 0 : spare.w / 2;
  return nf_insets_add (own,
                        (NfInsets){ left, spare.h / 2, spare.w - left, spare.h - spare.h / 2 });
}

void
nf_rule_open (const NfStyledWidget *self, const char *state, const char *inner)
{
  for (const char *const *selector = self->selectors; *selector != NULL; selector++)
    g_string_append_printf (self->out, "\n%s%s%s%s", *selector, state, inner,
                            selector[1] != NULL ? "," : " {\n");
}

void
nf_rule_close (const NfStyledWidget *self)
{
  g_string_append (self->out, "}\n");
}

void
nf_rule_put (const NfStyledWidget *self, const char *format, ...)
{
  va_list args;

  g_string_append (self->out, "  ");
  va_start (args, format);
  g_string_append_vprintf (self->out, format, args);
  va_end (args);
  g_string_append (self->out, ";\n");
}

void
nf_rule_add (const NfStyledWidget *self,
             const char *state,
             const char *inner,
             const char *declaration)
{
  nf_rule_open (self, state, inner);
  nf_rule_put (self, "%s", declaration);
  nf_rule_close (self);
}

void
nf_rule_put_sides (const NfStyledWidget *self, const char *property, NfInsets sides)
{
  nf_rule_put (self, "%s: %dpx %dpx %dpx %dpx", property, sides.top, sides.right, sides.bottom,
               sides.left);
}

void
nf_rule_put_color (const NfStyledWidget *self, NfWidgetPart part)
{
  const NfColor color = self->widget.text[part];
  char alpha[G_ASCII_DTOSTR_BUF_SIZE];

  if (color.a == 255)
    nf_rule_put (self, "color: #%s", nf_spell_color (color).text);
  else
    nf_rule_put (self, "color: rgba(%d, %d, %d, %s)", color.r, color.g, color.b,
                 g_ascii_formatd (alpha, sizeof alpha, "%.3f", color.a / 255.0));
}

void
nf_rule_put_size (const NfStyledWidget *self, const char *prefix, NfSize size)
{
  nf_rule_put (self, "%swidth: %dpx", prefix, size.w);
  nf_rule_put (self, "%sheight: %dpx", prefix, size.h);
}
