import {Component, type ReactNode, useSyncExternalStore} from 'react';
import type {Store} from '../store.js';
import {Window} from '../window.js';

type RootProps = {readonly store: Store; onError(error: unknown): void};

function CurrentScreen({store}: Pick<RootProps, 'store'>): ReactNode {
	const {screen, window} = useSyncExternalStore(store.subscribe, store.getFrame);
	return (
		<Window state={window} ref={store.root}>
			{screen.element}
		</Window>
	);
}

/** Renders the store's screen. It is also an error boundary, because Ink's own error display vanishes on exit. */
export class Root extends Component<RootProps, {hasFailed: boolean}> {
	override state = {hasFailed: false};

	static getDerivedStateFromError(): {hasFailed: boolean} {
		return {hasFailed: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return this.state.hasFailed ? null : <CurrentScreen store={this.props.store} />;
	}
}
