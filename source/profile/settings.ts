export const LOOKS = ['picture', 'text'] as const;

/** How the full screen looks and behaves. A terminal that cannot show pictures gets text, whatever the look. */
export type Settings = {
	readonly look: (typeof LOOKS)[number];
	readonly motion: boolean;
	readonly mouse: boolean;
	/** Whether to ask before an aid unranks a game. Left out, it is true. */
	readonly warnOfAids?: boolean;
};

export const DEFAULT_SETTINGS: Settings = {look: 'picture', motion: true, mouse: true};
