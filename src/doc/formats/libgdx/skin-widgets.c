#include "doc/formats/libgdx/skin-widgets.h"

#include <glib/gi18n.h>

#include "doc/formats/interface/writer.h"
#include "doc/formats/libgdx/skin-resources.h"
#include "doc/formats/libgdx/skin-styles.h"

/* A style, read as one kind of widget. */
typedef struct
{
  const NfGdxResource *style;
  NfWidgetKind kind;
  gboolean vertical;
  const char *regions[NF_PART_COUNT]; /* keys of the table of regions, so equal ones are the same */
  NfColor text[NF_PART_COUNT];
  NfPartSet has_text;
  gboolean is_default, is_tinted, is_incomplete;
  gboolean is_repeat; /* an earlier one has the same art, so it is left out */
} Candidate;

struct NfGdxWidgets
{
  NfGdxResources *resources;
  GHashTable *regions;
  GArray *candidates;
};

/* Skins repeat their text buttons in these classes, so a style here counts only if its art is new.
 */
static const char *const fallback_buttons[] = { "ButtonStyle", "ImageButtonStyle",
                                                "ImageTextButtonStyle", NULL };

static const char *
intern_region (const NfGdxWidgets *self, const char *name)
{
  gpointer key = NULL;

  if (name != NULL)
    g_hash_table_lookup_extended (self->regions, name, &key, NULL);
  return key;
}

/* The focus that an export flattened over `normal`, or else `region` itself. */
static const char *
unflatten (const NfGdxWidgets *self, const char *region, const char *normal)
{
  g_autofree char *suffix = g_strconcat (NF_FLAT_FOCUS_JOINT, normal, NULL);
  const char *joint = g_strrstr (region, suffix);
  g_autofree char *focus = joint != NULL ? g_strndup (region, joint - region) : NULL;
  const char *found = intern_region (self, focus);

  return found != NULL ? found : region;
}

static void
read_drawable (const NfGdxWidgets *self, Candidate *widget, const NfGdxField *field)
{
  const char *base = widget->regions[nf_widget_kind_get_base (widget->kind)];
  const char *region =
    intern_region (self, nf_gdx_resources_find_region (
                           self->resources, nf_gdx_resource_get (widget->style, field->drawable),
                           &widget->is_tinted));

  if (region != NULL && base != NULL && field->part == NF_PART_FOCUS)
    region = unflatten (self, region, base);
  if (!(NF_STATE_PARTS & 1U << field->part) || region != base)
    widget->regions[field->part] = region;
}

static void
read_color (const NfGdxWidgets *self, Candidate *widget, NfWidgetPart part, const cJSON *value)
{
  const NfWidgetPart base = nf_widget_kind_get_base (widget->kind);
  const char *name = cJSON_GetStringValue (value);
  NfColor color;

  if (g_strcmp0 (name, NF_GDX_AUTO_DARK) == 0 || g_strcmp0 (name, NF_GDX_AUTO_LIGHT) == 0 ||
      !nf_gdx_resources_find_color (self->resources, value, &color) ||
      ((widget->has_text & 1U << base) && memcmp (&color, &widget->text[base], sizeof color) == 0))
    return;
  widget->text[part] = color;
  widget->has_text |= 1U << part;
}

static gboolean
is_default_name (const Candidate *widget)
{
  return g_str_equal (widget->style->name, nf_gdx_default_name (widget->kind, widget->vertical));
}

/* The first field is the base part's. Colours that were meant for tinted art may not read on it
 * without the tint. */
static void
add_candidate (NfGdxWidgets *self, const NfGdxResource *style, NfWidgetKind kind, gboolean vertical)
{
  const NfGdxField *fields = nf_gdx_find_style (kind, vertical)->fields;
  const NfGdxResource *label = nf_gdx_resources_find (self->resources, NF_GDX_LABEL, style->name);
  Candidate widget = { style, kind, vertical };
  gboolean keeps_colors = TRUE;
  NfPartSet seen = 0, found = 0;

  for (const NfGdxField *field = fields; field->drawable != NULL; field++)
    {
      if (seen & 1U << field->part)
        continue;
      seen |= 1U << field->part;
      read_drawable (self, &widget, field);
      found |= widget.regions[field->part] != NULL ? 1U << field->part : 0;
      keeps_colors &= field != fields || !widget.is_tinted || kind == NF_WIDGET_CHECKBOX;
      if (field->color != NULL && keeps_colors)
        read_color (self, &widget, field->part, nf_gdx_resource_get (style, field->color));
    }
  if (kind == NF_WIDGET_BAR && keeps_colors)
    read_color (self, &widget, NF_PART_TRACK, nf_gdx_resource_get (label, "fontColor"));
  widget.is_default = is_default_name (&widget);
  widget.is_incomplete = (nf_widget_required_parts (kind) & ~found) != 0;
  /* A scroll pane need not have both bars. */
  if (found != 0 || kind != NF_WIDGET_SCROLLBAR)
    g_array_append_val (self->candidates, widget);
}

static gboolean
is_tab (const NfGdxResource *style)
{
  return nf_gdx_resource_get (style, "checked") != NULL &&
         nf_gdx_resource_get (style, "down") == NULL;
}

/* Returns whether `style` is only an alias that says that the style before it is upright. */
static gboolean
make_previous_upright (NfGdxWidgets *self, const NfGdxResource *style)
{
  Candidate *last = self->candidates->len > 0
                      ? &g_array_index (self->candidates, Candidate, self->candidates->len - 1)
                      : NULL;
  g_autofree char *alias =
    style->is_alias ? g_strconcat (style->parent->name, NF_GDX_UPRIGHT, NULL) : NULL;

  if (alias == NULL || last == NULL || last->style != style->parent ||
      !g_str_has_prefix (style->name, alias))
    return FALSE;
  last->vertical = TRUE;
  return TRUE;
}

static void
read_style (NfGdxWidgets *self, const NfGdxResource *style)
{
  const char *type =
    g_strv_contains (fallback_buttons, style->type) ? "TextButtonStyle" : style->type;
  NfWidgetKind kind = 0;

  while (kind < NF_WIDGET_KIND_COUNT && !g_str_equal (nf_gdx_find_style (kind, FALSE)->type, type))
    kind++;
  if (kind == NF_WIDGET_KIND_COUNT ||
      (nf_gdx_turns_by_name (kind) && make_previous_upright (self, style)))
    return;
  if (kind == NF_WIDGET_BUTTON && is_tab (style))
    kind = NF_WIDGET_TAB;
  add_candidate (self, style, kind,
                 nf_gdx_turns_by_name (kind) && nf_gdx_name_is_upright (style->name));
  if (kind == NF_WIDGET_SCROLLBAR)
    add_candidate (self, style, kind, TRUE);
}

static guint
hash_art (gconstpointer data)
{
  const Candidate *widget = data;
  guint hash = 0;

  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    hash = hash * 31 + g_direct_hash (widget->regions[part]);
  return hash;
}

static gboolean
have_same_art (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  return a->kind == b->kind && a->vertical == b->vertical &&
         memcmp (a->regions, b->regions, sizeof a->regions) == 0;
}

/* A scroll pane's default style may join two others. */
static gboolean
have_same_style (const Candidate *a, const Candidate *b)
{
  return a->kind == NF_WIDGET_SCROLLBAR || cJSON_Compare (a->style->fields, b->style->fields, TRUE);
}

/* A default style that repeats an earlier one makes that one the default, under its own name. */
static void
mark_repeats (NfGdxWidgets *self)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (hash_art, have_same_art);

  for (int is_fallback = FALSE; is_fallback <= TRUE; is_fallback++)
    for (guint i = 0; i < self->candidates->len; i++)
      {
        Candidate *widget = &g_array_index (self->candidates, Candidate, i);
        Candidate *first = g_hash_table_lookup (firsts, widget);

        if (g_strv_contains (fallback_buttons, widget->style->type) != is_fallback)
          continue;
        if (first == NULL)
          g_hash_table_add (firsts, widget);
        else if (is_fallback)
          widget->is_repeat = TRUE;
        else if (widget->is_default && have_same_style (first, widget))
          widget->is_repeat = first->is_default = TRUE;
      }
}

static int
get_rank (const Candidate *widget)
{
  return 2 * !widget->is_default + g_strv_contains (fallback_buttons, widget->style->type);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return get_rank (a) - get_rank (b);
}

NfGdxWidgets *
nf_gdx_widgets_read (const cJSON *root, GHashTable *regions)
{
  NfGdxWidgets *self = g_new (NfGdxWidgets, 1);

  *self = (NfGdxWidgets){ nf_gdx_resources_new (root), regions,
                          g_array_new (FALSE, FALSE, sizeof (Candidate)) };
  for (guint i = 0; i < self->resources->all->len; i++)
    read_style (self, self->resources->all->pdata[i]);
  mark_repeats (self);
  g_array_sort (self->candidates, compare_ranks);
  return self;
}

void
nf_gdx_widgets_free (NfGdxWidgets *self)
{
  nf_gdx_resources_free (self->resources);
  g_array_unref (self->candidates);
  g_free (self);
}

gboolean
nf_gdx_widgets_use (const NfGdxWidgets *self, const char *path)
{
  for (guint i = 0; i < self->candidates->len; i++)
    for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
      {
        const char *region = g_array_index (self->candidates, Candidate, i).regions[part];

        if (region != NULL && g_str_equal (g_hash_table_lookup (self->regions, region), path))
          return TRUE;
      }
  return FALSE;
}

/* Each class has its own names, so the kind tells two styles of one name apart. */
static char *
choose_name (const Candidate *widget, GHashTable *taken)
{
  const char *own = widget->style->name;
  const char *kind = nf_widget_kind_keywords[widget->kind];
  const char *turn = widget->vertical && !nf_gdx_name_is_upright (own) ? NF_GDX_UPRIGHT : "";

  if (is_default_name (widget) || *own == '\0')
    return g_strconcat (kind, widget->vertical ? NF_GDX_UPRIGHT : "", NULL);
  return g_hash_table_contains (taken, own) ? g_strconcat (own, "-", kind, turn, NULL)
                                            : g_strdup (own);
}

static void
import_widget (const NfGdxWidgets *self,
               const Candidate *widget,
               const char *name,
               NfImport *import)
{
  NfWidgetEntry *entry = nf_import_add_widget (import, name, widget->kind);

  entry->vertical = widget->vertical;
  entry->has_text = widget->has_text;
  memcpy (entry->text, widget->text, sizeof entry->text);
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    if (widget->regions[part] != NULL)
      nf_import_link_part (import, entry, part,
                           g_hash_table_lookup (self->regions, widget->regions[part]),
                           widget->regions[part]);
  if (widget->is_tinted)
    nf_import_correct (import, name, _ ("the skin’s tints were left out"));
}

void
nf_gdx_widgets_import (const NfGdxWidgets *self, NfImport *import)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->candidates->len; i++)
    {
      const Candidate *widget = &g_array_index (self->candidates, Candidate, i);
      g_autofree char *name = choose_name (widget, taken);

      if (widget->is_repeat)
        continue;
      if (widget->is_incomplete)
        nf_import_correct (import, name,
                           _ ("styles without the art that a widget needs were left out"));
      else
        {
          import_widget (self, widget, name, import);
          g_hash_table_add (taken, g_steal_pointer (&name));
        }
    }
}
