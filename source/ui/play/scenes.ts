import type {Position} from '../../games/catalog.js';
import {battleboatsScene} from './battleboats-scene.js';
import {paintballScene} from './paintball-scene.js';
import type {Scene} from './scene.js';
import {versusScene} from './versus-scene.js';

/** What to draw for a position. The layout reaches the screen only here, and only in debug mode or at the end. */
export function sceneOf(position: Position, debug: boolean): Scene {
	const isRevealed = debug || position.isOver;
	switch (position.game) {
		case 'paintball':
			return paintballScene(position.view, isRevealed ? position.record.layout : undefined);
		case 'battleboats':
			return battleboatsScene(position.view, isRevealed ? position.record.layout.boats : undefined);
		case 'versus':
			return versusScene(position.view, isRevealed ? position.record.layout.boats : undefined);
	}
}
