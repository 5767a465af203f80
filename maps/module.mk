mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = \
	maps/1-1-out-the-door.leap \
	maps/demo.replay

# The program finds its maps through this link until it is installed: see src/app/shipped.h.
EXTRA_ttyleap_DEPENDENCIES = .maps/module.mk
CLEANFILES += .maps
.maps/module.mk:
	$(AM_V_GEN)rm -f .maps && ln -s '$(srcdir)/maps' .maps

# The title screen's demo is the solver's run of the first level.
.PHONY: demo
demo: ttyleap$(EXEEXT)
	./ttyleap solve --keys legacy --record $(srcdir)/maps/demo.replay $(srcdir)/maps/1-1-*.leap
