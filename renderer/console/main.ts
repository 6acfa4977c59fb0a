import { mount } from 'svelte';
import '../tokens.css';
import './console.css';
import Console from './Console.svelte';
import { ready } from './view.svelte.ts';

await ready;
mount(Console, { target: document.body });
