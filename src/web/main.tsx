import { mount } from './mount.tsx';
import { Pages } from './routes.tsx';

mount(<Pages />);
