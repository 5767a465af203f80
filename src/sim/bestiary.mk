libttyleap_a_SOURCES += \
	src/sim/bat.c \
	src/sim/cave_wyrm.c \
	src/sim/enemy.c \
	src/sim/enemy.h \
	src/sim/gunner.c \
	src/sim/hopper.c \
	src/sim/invader.c \
	src/sim/invasion.c \
	src/sim/invasion.h \
	src/sim/iron_foreman.c \
	src/sim/mothership.c \
	src/sim/plant.c \
	src/sim/snail_king.c \
	src/sim/turret.c \
	src/sim/urchin.c

libsupport_a_SOURCES += tests/support/scenario.c tests/support/scenario.h
