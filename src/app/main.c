#include "app/application.h"
#include "doc/base/locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (NfApplication) application = NULL;

  nf_locale_init ();
  application = nf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
