prop-primorska_karst_house = Karst house
prop-primorska_karst_house-about = The walls are a metre thick and have outlived three states. The roof went with the first bora.
prop-primorska_venetian_house = Venetian house
prop-primorska_venetian_house-about = A merchant built it for his sweetheart and carved 'Let them talk' on the front. Nobody does now.
prop-primorska_thatched_cottage = Thatched cottage
prop-primorska_thatched_cottage-about = It has been sinking a finger's breadth a year since it was built. Dry thatch would do for another century.
prop-primorska_timber_house = Timber house
prop-primorska_timber_house-about = Fir logs, dovetailed without a nail. Something has been sharpening its claws on the door.
