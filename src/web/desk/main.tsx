import { Logo, mount } from "../ui/index.ts";

mount(<Logo />);
