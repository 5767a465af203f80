libttyleap_a_SOURCES += \
	src/sim/barrel.c \
	src/sim/bat.c \
	src/sim/block.c \
	src/sim/body.c src/sim/body.h \
	src/sim/boss.c src/sim/boss.h \
	src/sim/box.h \
	src/sim/cave_wyrm.c \
	src/sim/circuit.c \
	src/sim/command.h \
	src/sim/crumbler.c \
	src/sim/enemy.c src/sim/enemy.h \
	src/sim/enemy_shot.c \
	src/sim/entity.c src/sim/entity.h \
	src/sim/event.h \
	src/sim/gunner.c \
	src/sim/hash.c \
	src/sim/hero.c src/sim/hero.h \
	src/sim/hero_life.c \
	src/sim/hero_move.c \
	src/sim/hero_touch.c \
	src/sim/hopper.c \
	src/sim/invader.c \
	src/sim/invasion.c src/sim/invasion.h \
	src/sim/iron_foreman.c \
	src/sim/kinds.c \
	src/sim/level.c src/sim/level.h \
	src/sim/look.h \
	src/sim/mark.c \
	src/sim/masonry.c \
	src/sim/mothership.c \
	src/sim/plant.c \
	src/sim/platform.c \
	src/sim/prize.c \
	src/sim/probe.c \
	src/sim/rules.c src/sim/rules.h \
	src/sim/shot.c \
	src/sim/sim.c src/sim/sim.h \
	src/sim/sleep.c src/sim/sleep.h \
	src/sim/snail.c \
	src/sim/snail_king.c \
	src/sim/solid.c \
	src/sim/tile.c src/sim/tile.h \
	src/sim/turret.c \
	src/sim/urchin.c \
	src/sim/weapon.c \
	src/sim/world.c src/sim/world.h
