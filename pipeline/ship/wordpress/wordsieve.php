<?php
/**
 * Plugin Name:       Wordsieve
 * Description:       A solver for Wordle-like games. Put [wordsieve] on a page. It runs in the visitor's browser.
 * Version:           0.0.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT for the code; see NOTICE.md for the word lists
 * Text Domain:       wordsieve
 * Update URI:        false
 *
 * @package Wordsieve
 */

declare( strict_types = 1 );

defined( 'ABSPATH' ) || exit;

// The plugin command fills in this and the version. It changes with any file, so no cache serves an old one.
const WORDSIEVE_FINGERPRINT = '';
// It fills in this too: the codes of the page's languages, with spaces between them.
const WORDSIEVE_LANGUAGES = '';

/**
 * Adds the shortcodes. It runs once all plugins have added theirs, so that it takes none over.
 */
function wordsieve_add_shortcodes(): void {
	add_shortcode( 'wordsieve', 'wordsieve_shortcode' );
	if ( ! shortcode_exists( 'rooter_wordle_solver' ) ) {
		add_shortcode( 'rooter_wordle_solver', 'wordsieve_shortcode' );
	}
}
add_action( 'wp_loaded', 'wordsieve_add_shortcodes' );

/**
 * Loads the style and the script that fit the frame to its page.
 */
function wordsieve_enqueue(): void {
	wp_enqueue_style( 'wordsieve', plugins_url( 'host.css', __FILE__ ), array(), WORDSIEVE_FINGERPRINT );
	wp_enqueue_script( 'wordsieve', plugins_url( 'host.js', __FILE__ ), array(), WORDSIEVE_FINGERPRINT, true );
}

/**
 * Loads them before a classic theme prints its header, which would otherwise show for a moment.
 */
function wordsieve_enqueue_early(): void {
	global $shortcode_tags;
	$post = is_singular() ? get_post() : null;
	foreach ( $post ? array_keys( $shortcode_tags, 'wordsieve_shortcode', true ) : array() as $tag ) {
		if ( has_shortcode( $post->post_content, $tag ) ) {
			wordsieve_enqueue();
		}
	}
}
add_action( 'wp_enqueue_scripts', 'wordsieve_enqueue_early' );

/**
 * Reads the attributes. Only the values that are listed here, and a web address, ever reach the page.
 *
 * @param array $attributes The shortcode's attributes.
 * @return array The page's query, and a message for each attribute that was left out.
 */
function wordsieve_read( array $attributes ): array {
	$yes     = array( 'hard' => '1' );
	$no      = array( 'hard' => '0' );
	$choices = array(
		'strategy' => array(
			'search'  => array( 'strategy' => 'search' ),
			'tiered'  => array( 'strategy' => 'tiered' ),
			'minimax' => array( 'strategy' => 'minimax' ),
		),
		'game'     => array_fill_keys( array( 'daily', 'today' ), array() )
			+ array( 'any' => array( 'daily' => '0' ) )
			+ array_fill_keys( array( 'fan-made', 'clone' ), array( 'clone' => '1' ) ),
		'hard'     => array_fill_keys( array( 'yes', 'true', 'on', '1' ), $yes )
			+ array_fill_keys( array( 'no', 'false', 'off', '0' ), $no ),
		'history'  => array(),
		'lang'     => array(),
		'layout'   => array(
			'inline' => array( 'embed' => '1' ),
			'page'   => array( 'embed' => '0' ),
		),
	);
	foreach ( explode( ' ', WORDSIEVE_LANGUAGES ) as $language ) {
		$names            = array( strtolower( $language ), explode( '-', $language )[0] );
		$choices['lang'] += array_fill_keys( $names, array( 'lang' => $language ) );
	}
	$query  = array();
	$faults = array();
	foreach ( $attributes as $name => $value ) {
		$typed = is_int( $name ) ? $value : $name . '="' . $value . '"';
		if ( is_int( $name ) ) { // A bare name, as in [wordsieve hard].
			list( $name, $value ) = array( strtolower( $value ), 'yes' );
		}
		// A word processor, or the editor itself, may have curled the quotes.
		$value = (string) preg_replace( '/^[\s“”‘’″]+|[\s“”‘’″]+$/u', '', html_entity_decode( (string) $value ) );
		if ( isset( $choices[ $name ][ strtolower( $value ) ] ) ) {
			$query += $choices[ $name ][ strtolower( $value ) ];
		} elseif ( 'history' === $name && preg_match( '~^https?://[\w.:\[\]-]+([/?]\S*)?$~i', $value ) ) {
			$query['history'] = rawurlencode( $value );
		} elseif ( 'history' === $name ) {
			$faults[] = __( 'Wordsieve left out history. Give it a whole address with no password, such as https://example.org/daily.csv. Only editors see this.', 'wordsieve' );
		} else {
			/* translators: 1: an attribute as it was typed, 2: what is allowed. */
			$message  = __( 'Wordsieve left out %1$s. Write each attribute as name="value", and choose from: %2$s. Only editors see this.', 'wordsieve' );
			$faults[] = sprintf( $message, $typed, implode( ', ', array_keys( $choices[ $name ] ?? $choices ) ) );
		}
	}
	return array( $query, $faults );
}

/**
 * Gives the solver in a frame, where no theme's styles or scripts can reach it.
 *
 * @param array|string $attributes The attributes, or an empty string if there are none.
 * @param string|null  $content    What the shortcode encloses.
 * @param string       $tag        The shortcode's name.
 * @return string The frame's HTML.
 */
function wordsieve_shortcode( $attributes, ?string $content = null, string $tag = 'wordsieve' ): string {
	static $seen = array();

	list( $query, $faults ) = wordsieve_read( is_array( $attributes ) ? $attributes : array() );

	// In a list of posts, one post may not take over the page.
	$usual          = 'wordsieve' === $tag ? '1' : '0';
	$query['embed'] = is_singular() ? $query['embed'] ?? $usual : '1';

	// The frame keeps its board under this name. Other attributes make another name, and a new board.
	$name           = get_the_ID() . '-' . substr( md5( (string) wp_json_encode( $query ) ), 0, 8 );
	$seen[ $name ]  = ( $seen[ $name ] ?? 0 ) + 1;
	$query['frame'] = $name . '-' . $seen[ $name ];
	$query['ver']   = WORDSIEVE_FINGERPRINT;

	wordsieve_enqueue();
	$html = '';
	foreach ( current_user_can( 'edit_posts' ) ? $faults : array() as $fault ) {
		$html .= '<p>' . esc_html( $fault ) . '</p>';
	}
	return $html . sprintf(
		'<div class="wordsieve%s"><iframe src="%s" title="%s" width="100%%" height="900"></iframe></div>',
		'0' === $query['embed'] ? ' wordsieve-page' : '',
		esc_url( add_query_arg( $query, plugins_url( 'index.html', __FILE__ ) ) ),
		esc_attr__( 'Wordsieve solver', 'wordsieve' )
	) . do_shortcode( (string) $content );
}
