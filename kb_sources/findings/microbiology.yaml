# yaml-language-server: $schema=../schema/findings.json

abscess-on-imaging:
  name: Collection of pus at any site
  kind: costly-test
  background: 0.004
  wordings:
    - pus collection
    - pus aspirate
    - purulent collection
    - purulent aspirate
    - purulent drained
    - "abscess {cavity|formation|drainage}"
    - "{rim-enhancing|peripherally enhancing|loculated} {collection|fluid collection}"
    - frank pus
    - "{multiloculated|multiple|large} abscess"
    - "ring-enhancing {collection|fluid|abscess}"
    - abscess on imaging

acid-fast-bacilli:
  name: Acid-fast bacilli
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - acid-fast
    - AFB
    - GeneXpert
    - Lowenstein-Jensen
    - Xpert MTB
    - Ziehl-Neelsen
    - "{Mycobacterium|M} tuberculosis"
    - "{TB|MTB|tuberculosis} {PCR|DNA|culture|NAAT} positive"
    - "{CB-NAAT|CBNAAT|TrueNat|MGIT}"
    - "MTB {detected|complex}"
    - tubercle bacilli
    - ZN stain
    - auramine

actinomyces:
  name: Actinomyces
  is_a: [branching-filaments]
  kind: routine-test
  background: 0.0001
  wordings:
    - sulfur granules
    - A israelii
    - Splendore-Hoeppli
    - "{Schaalia|actinomycotic colonies}"
    - "Actinomyces {odontolyticus|meyeri|naeslundii|turicensis|europaeus}"

anaerobes:
  name: Anaerobic bacteria
  is_a: [bacteria-isolated]
  kind: routine-test
  background: {rate: 0.00019680325792055753, basis: derived}
  wordings:
    - anaerobes
    - Bacteroides
    - Fusobacterium
    - mixed oral flora
    - Peptostreptococcus
    - Prevotella
    - "{Parvimonas|Porphyromonas|Veillonella|Finegoldia|Eggerthella|Peptoniphilus|Anaerococcus}"
    - anaerobic organisms

anaplasma:
  name: Anaplasma
  kind: routine-test
  background: 0.0001
  wordings:
    - A phagocytophilum

angiostrongylus:
  name: Angiostrongylus detected
  is_a: [helminth-found]
  kind: costly-test
  background: 0.0001
  wordings:
    - "Angiostrongylus {cantonensis|serology|PCR}"
    - Angiostrongylus
    - A cantonensis

anisakis:
  name: Anisakis larva
  is_a: [helminth-found]
  kind: invasive
  background: 0.0001
  wordings:
    - "Anisakis {larvae|IgE|simplex}"
    - larva penetrating the gastric mucosa
    - Anisakis
    - Pseudoterranova

ascaris:
  name: Ascaris
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - A lumbricoides
    - "roundworm {eggs|ova}"
    - "Ascaris {worm|eggs}"
    - "{railway track|triple line} sign worm"

aspergillus:
  name: Aspergillus
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0003
  wordings:
    - "A fumigatus"
    - "A flavus"
    - "A {terreus|nidulans}"

aspergillus-antibodies:
  name: Aspergillus antibodies
  kind: routine-test
  background: 0.0001
  wordings:
    - "Aspergillus{-specific|} {IgE|IgG|precipitins}"
    - Aspergillus skin test positive

babesia:
  name: Babesia
  kind: routine-test
  background: 0.0001
  wordings:
    - "Maltese cross {smear|erythrocytes|tetrad}"
    - B microti
    - intraerythrocytic tetrads

bacillus-anthracis:
  name: Bacillus anthracis
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B anthracis
    - boxcar bacilli
    - anthrax PCR positive

bacteria-isolated:
  name: Bacteria isolated from a specimen
  kind: routine-test
  background: 0.03
  wordings:
    - "bacterial culture {grew|positive|confirmed}"
    - "{16S rRNA|16S rDNA|MALDI-TOF|VITEK}"

bartonella:
  name: Bartonella
  kind: routine-test
  background: 0.0001
  wordings:
    - B henselae
    - Warthin-Starry bacilli
    - B quintana

basidiobolus:
  name: Basidiobolus or Conidiobolus
  is_a: [fungus-found]
  kind: invasive
  background: 0.0001
  wordings:
    - Basidiobolus
    - Conidiobolus
    - Splendore-Hoeppli phenomenon

beta-d-glucan:
  name: Elevated beta-D-glucan
  kind: routine-test
  background: 0.0003
  wordings:
    - "{beta|β}-D-glucan {positive|high|elevated}"
    - Fungitell positive

blastomyces:
  name: Blastomyces
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - broad-based budding
    - B dermatitidis

blood-spirochetes:
  name: Spirochetes on a blood film
  kind: routine-test
  background: 0.0001
  wordings:
    - "spirochetes {smear|blood}"
    - spirochetemia
    - "Borrelia {recurrentis|hermsii|duttonii|miyamotoi}"

bordetella:
  name: Bordetella
  kind: routine-test
  background: 0.0001
  wordings:
    - B pertussis
    - "pertussis {PCR|culture|serology} positive"

botulinum-toxin-test:
  name: Botulinum toxin detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Clostridium|C} botulinum"
    - mouse bioassay positive

branching-filaments:
  name: Branching filamentous bacteria
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.0001
  wordings:
    - branching rods
    - branching bacilli
    - branching bacteria
    - filamentous rods
    - filamentous bacilli
    - filamentous bacteria
    - beaded bacilli
    - beaded bacteria

broad-aseptate-hyphae:
  name: Broad aseptate hyphae
  is_a: [fungal-hyphae]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{aseptate|nonseptate|pauciseptate|ribbon-like} hyphae"
    - right-angle branching
    - Rhizopus
    - Mucor
    - Mucorales
    - Lichtheimia
    - Rhizomucor
    - "{Cunninghamella|Apophysomyces|Saksenaea|Absidia}"
    - broad hyphae

brucella:
  name: Brucella
  kind: routine-test
  background: 0.0001
  wordings:
    - "B {melitensis|abortus}"
    - Rose Bengal positive
    - Wright agglutination
    - "{brucellosis|Brucella} {agglutination|titer|serology positive|IgM}"
    - "B {suis|canis}"

burkholderia-cepacia:
  name: Burkholderia cepacia
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B cepacia
    - Chromobacterium

burkholderia-pseudomallei:
  name: Burkholderia pseudomallei
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B pseudomallei

campylobacter:
  name: Campylobacter isolated
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0003
  wordings:
    - C jejuni
    - "{gull-wing|seagull} rods"
    - campylobacter

candida:
  name: Candida isolated
  is_a: [fungus-found]
  kind: routine-test
  background: 0.003
  wordings:
    - "{Candida|C} {albicans|glabrata|tropicalis|parapsilosis|krusei|auris}"
    - pseudohyphae
    - budding yeast

candidemia:
  name: Yeast in blood cultures
  is_a: [candida, positive-blood-culture]
  kind: routine-test
  background: 0.0002
  wordings:
    - candidemia
    - fungemia
    - blood cultures Candida

catheter-culture:
  name: Positive catheter tip culture
  kind: routine-test
  background: 0.0002
  wordings:
    - "catheter tip {grew|culture}"
    - differential time positivity

catheter-site-inflammation:
  name: Inflamed vascular catheter site
  is_a: [skin-erythema]
  kind: sign
  background: 0.0003
  wordings:
    - "{erythema|redness|pus|purulent|tender} {exit site|catheter site|port site|PICC site|line site}"
    - "tunnel {tenderness|erythema}"

cchf-test:
  name: Positive Crimean-Congo virus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{CCHF|CCHFV|Crimean-Congo} {PCR|IgM|RNA}"

chikungunya-test:
  name: Positive chikungunya test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{chikungunya|CHIKV} {IgM|PCR|serology|RNA}"

chlamydia:
  name: Chlamydia trachomatis
  kind: routine-test
  background: 0.002
  wordings:
    - C trachomatis
    - "{positive|NAAT|PCR} chlamydia"

chlamydia-psittaci:
  name: Chlamydia psittaci
  kind: routine-test
  background: 0.0001
  wordings:
    - "{C|Chlamydophila} psittaci"

clostridioides-test:
  name: Positive Clostridioides difficile test
  kind: routine-test
  background: 0.001
  wordings:
    - C diff {toxin|PCR|positive}
    - glutamate dehydrogenase antigen
    - stool toxin
    - toxins A and B
    - "{C|Clostridium|Clostridioides} difficile {toxin|PCR|assay|antigen}"

clostridium:
  name: Histotoxic clostridia
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Clostridium|C} {perfringens|septicum|sordellii|novyi}"

clue-cells:
  name: Clue cells
  kind: routine-test
  background: 0.001
  wordings:
    - Gardnerella
    - positive whiff test
    - Amsel criteria
    - Nugent score

cmv-test:
  name: Positive cytomegalovirus test
  kind: routine-test
  background: 0.0005
  wordings:
    - "{CMV|cytomegalovirus} {PCR|DNA|IgM|antigenemia|viremia|viral load}"
    - pp65

coagulase-negative-staphylococci:
  name: Coagulase negative staphylococci
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.001
  wordings:
    - Staphylococcus lugdunensis
    - Staphylococcus hominis
    - Staphylococcus capitis
    - Staph epidermidis
    - Staph lugdunensis
    - Staph hominis
    - Staph capitis
    - S epidermidis
    - S lugdunensis
    - S hominis
    - S capitis
    - Cutibacterium
    - Propionibacterium
    - Staphylococcus epidermidis
    - "{Staphylococcus|S} {haemolyticus|warneri|caprae|simulans|schleiferi}"

coccidioides:
  name: Coccidioides
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - spherules
    - "coccidioidal {serology|antibodies|titer}"
    - C immitis

congenital-syphilis-signs:
  name: Stigmata of congenital syphilis
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Hutchinson {teeth|incisors}
    - mulberry molars
    - rhagades
    - "{notched|peg-shaped} {incisors|teeth}"

corynebacterium-diphtheriae:
  name: Corynebacterium diphtheriae
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - C diphtheriae
    - Elek test
    - Corynebacterium ulcerans

coxiella:
  name: Coxiella
  kind: routine-test
  background: 0.0001
  wordings:
    - C burnetii
    - "phase {I|II} {IgG|antibodies}"
    - Q fever serology positive
    - "Q fever {IgM|IgG|titer|PCR|antibodies}"
    - "phase {1|2} {IgG|IgM}"

cryptococcus:
  name: Cryptococcus
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - encapsulated yeast
    - "C {neoformans|gattii}"
    - CrAg
    - cryptococcal antigen
    - India ink
    - "{mucicarmine|capsule} yeast"
    - cryptococci

cryptosporidium:
  name: Cryptosporidium detected
  is_a: [stool-parasites]
  kind: routine-test
  background: 0.0001
  wordings:
    - oocysts
    - C parvum
    - cryptosporidium

csf-organisms:
  name: Organisms in cerebrospinal fluid
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{CSF|cerebrospinal fluid} {culture|Gram stain|PCR} {positive|grew|grows|diplococci|cocci}"
    - "{CSF|cerebrospinal fluid} mNGS {detected|identified|positive}"
    - "{CSF|cerebrospinal fluid} {isolated|bacteria|bacilli}"

cysticercus-test:
  name: Positive cysticercosis serology
  kind: routine-test
  background: 0.0001
  wordings:
    - "{cysticercal|cysticercus} {antibodies|antigen}"
    - EITB positive

dengue-test:
  name: Positive dengue test
  kind: routine-test
  background: 0.0001
  wordings:
    - NS1
    - "dengue {IgM|PCR|serology|RNA}"

dirofilaria:
  name: Dirofilaria identified
  is_a: [helminth-found]
  kind: invasive
  background: 0.0001
  wordings:
    - "Dirofilaria {repens|immitis}"
    - nematode with longitudinal cuticular ridges
    - Dirofilaria

ebola-test:
  name: Positive Ebola test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Ebola|EBOV} {PCR|RNA|antigen}"

ebv-dna:
  name: Epstein-Barr virus DNA in blood
  is_a: [ebv-serology]
  kind: routine-test
  background: 0.0005
  wordings:
    - EBV viral load
    - EBV viremia
    - Epstein-Barr viral load
    - Epstein-Barr viremia
    - EBV DNA
    - EBV PCR
    - Epstein-Barr DNA
    - Epstein-Barr PCR

ebv-serology:
  name: Positive Epstein-Barr virus serology
  kind: routine-test
  background: 0.001
  wordings:
    - VCA IgM
    - viral capsid antigen
    - "EBV {IgM|positive}"
    - "Epstein-Barr {IgM|positive}"

echinococcus:
  name: Echinococcus
  kind: routine-test
  background: 0.0001
  wordings:
    - hydatid serology positive
    - protoscolices
    - hooklets
    - laminated membrane
    - viable scolex
    - viable scolices
    - hydatid scolex
    - hydatid scolices
    - "{Echinococcus|echinococcal|hydatid} {IgG|ELISA|antibodies|hemagglutination}"
    - germinal layer
    - brood capsules
    - "E {granulosus|multilocularis}"
    - Casoni
    - "acellular laminated {layer|wall}"

ehrlichia:
  name: Ehrlichia
  kind: routine-test
  background: 0.0001
  wordings:
    - E chaffeensis

entamoeba:
  name: Entamoeba histolytica
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - amebae
    - Entamoeba
    - erythrophagocytosis trophozoites
    - histolytica
    - trophozoites {ingested|engulfed|phagocytosed|containing} {erythrocytes|red cells|RBCs}
    - "{amebic|ameba} {serology|antibodies|antigen}"

enteric-virus:
  name: Norovirus or rotavirus in stool
  kind: routine-test
  background: 0.0005
  wordings:
    - "{norovirus|rotavirus|astrovirus|sapovirus} {positive|detected|antigen|PCR}"

enterobius:
  name: Enterobius
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "pinworm {eggs|ova}"
    - "{tape|cellophane} test positive"

enterovirus-test:
  name: Positive enterovirus test
  kind: routine-test
  background: 0.0003
  wordings:
    - enterovirus RNA
    - enterovirus detected
    - coxsackievirus
    - echovirus
    - enterovirus PCR

escherichia-coli:
  name: Escherichia coli isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.004
  wordings:
    - ESBL coli
    - escherichia coli
    - E coli

fasciola:
  name: Fasciola
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - F hepatica
    - liver fluke

francisella:
  name: Francisella
  kind: routine-test
  background: 0.0001
  wordings:
    - F tularensis
    - "tularemia {serology|agglutination} positive"

free-living-amebae:
  name: Free-living amebae
  kind: invasive
  background: 0.0001
  wordings:
    - Naegleria fowleri
    - Balamuthia
    - Acanthamoeba
    - Naegleria
    - N fowleri

fungal-hyphae:
  name: Fungal hyphae in tissue
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0005
  wordings:
    - "fungal {hyphae|elements|organisms}"
    - "{GMS|Grocott} positive"
    - "{PAS|silver stain|calcofluor} {hyphae|fungi|fungal}"
    - "fungal {spores|filaments|culture positive}"

fungus-found:
  name: Fungus in a specimen
  kind: routine-test
  background: 0.01
  wordings:
    - "yeast-like {cells|organisms|fungi}"
    - "{mold|filamentous fungus} {grew|isolated|culture}"
    - Sabouraud
    - "{Trichosporon|Rhodotorula|Geotrichum|Saprochaete|Kodamaea}"

fusarium-scedosporium:
  name: Fusarium isolated
  is_a: [fungus-found]
  kind: costly-test
  background: 0.0001
  wordings:
    - "Fusarium {solani|species|oxysporum}"
    - Fusarium
    - Scedosporium
    - Lomentospora

galactomannan:
  name: Positive galactomannan
  kind: routine-test
  background: 0.0001
  wordings:
    - "galactomannan {elevated|index}"

giardia:
  name: Giardia in stool
  is_a: [stool-parasites]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - falling-leaf motility
    - Giardia
    - lamblia
    - "{pear-shaped|flagellated|binucleate|teardrop-shaped} {trophozoites|protozoa|organisms}"

gonococcus:
  name: Neisseria gonorrhoeae
  is_a: [gram-negative-diplococci]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - gonococci
    - gonococcus
    - N gonorrhoeae
    - Thayer-Martin
    - "{positive|NAAT|PCR} gonorrhea"

gram-negative-diplococci:
  name: Gram-negative diplococci
  is_a: [bacteria-isolated]
  kind: routine-test
  background: {rate: 0.00010915641088972903, basis: derived}
  wordings:
    - gram-negative cocci
    - intracellular diplococci
    - Neisseria
    - "{kidney|bean}-shaped diplococci"

gram-negative-rods:
  name: Gram-negative rods
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.004
  wordings:
    - coliforms
    - gram-negative bacilli
    - lactose-fermenting
    - "{Aeromonas|Achromobacter|Elizabethkingia|Chryseobacterium|Sphingomonas|Ralstonia|Shewanella|Edwardsiella|Plesiomonas|Ochrobactrum|Alcaligenes|Delftia|Comamonas|Myroides|Roseomonas}"

gram-positive-cocci:
  name: Gram-positive cocci
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.004
  wordings:
    - GPC
    - gram-positive {bacteria|organisms}
    - "{Streptococcus|S} {dysgalactiae|equi|suis|canis}"
    - "group {C|G} streptococcus"
    - "{Kocuria|Leuconostoc|Micrococcus|Aerococcus|Lactococcus|Pediococcus}"
    - "Rothia {mucilaginosa|dentocariosa|aeria}"

gram-positive-rods:
  name: Gram positive rods
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.0005
  wordings:
    - gram-positive bacilli
    - "{Erysipelothrix|Rhodococcus|Lactobacillus bacteremia|Gordonia|Arcanobacterium|Trueperella}"
    - "Bacillus {cereus|subtilis|megaterium|licheniformis}"
    - "Corynebacterium {striatum|jeikeium|kroppenstedtii|amycolatum}"

group-a-streptococcus:
  name: Group A streptococcus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.002
  wordings:
    - bacitracin-sensitive
    - beta-hemolytic streptococci
    - rapid antigen detection test
    - rapid {strep|streptococcal}
    - "{positive|grew|grows} throat {culture|swab}"
    - "{Streptococcus|S} pyogenes"

group-b-streptococcus:
  name: Group b streptococcus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.0005
  wordings:
    - "{Streptococcus|S} agalactiae"
    - group B strep

haemophilus-ducreyi:
  name: Haemophilus ducreyi
  kind: routine-test
  background: 0.0001
  wordings:
    - H ducreyi
    - school of fish

haemophilus-or-moraxella:
  name: Haemophilus or Moraxella
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.001
  wordings:
    - gram-negative coccobacilli
    - H influenzae
    - Haemophilus
    - Moraxella
    - "{Aggregatibacter|Cardiobacterium|Kingella|HACEK}"

hantavirus-test:
  name: Positive hantavirus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{hantavirus|Puumala|Hantaan|Sin Nombre} {IgM|PCR|serology|antibodies}"

hbv-dna:
  name: Hepatitis B DNA or e antigen
  is_a: [hbsag-positive]
  kind: routine-test
  background: 0.001
  wordings:
    - HBV viral load
    - HBV DNA
    - HBeAg
    - hepatitis B envelope antigen

helminth-found:
  name: Worm or larva in a specimen
  kind: routine-test
  background: 0.002
  wordings:
    - "{live|adult|motile|extracted} worm"
    - "{nematode|helminth|cestode|trematode} {larvae|identified|eggs|sections}"
    - "parasitic {larva|worm|cyst}"

heterophile-antibodies:
  name: Positive heterophile antibody test
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - agglutination {horse|sheep} {erythrocytes|red cells}
    - heterophile
    - mono {spot|test}
    - Monospot
    - Paul-Bunnell

hhv-6:
  name: Human herpesvirus 6 detected
  kind: routine-test
  background: 0.0001
  wordings:
    - HHV-6

histoplasma-test:
  name: Positive Histoplasma test
  is_a: [fungus-found]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - capsulatum
    - dimorphic fungus macrophages
    - Histoplasma
    - methenamine silver yeast
    - narrow-based budding
    - tuberculate macroconidia
    - "{intracellular|small oval} yeast"
    - "{macrophages|histiocytes} {oval|ovoid} {bodies|organisms|inclusions}"
    - "{ovoid|oval} yeast"
    - "{tuberculate|tubercles|knobby} {spores|conidia}"
    - "{yeast|yeast forms} {within|inside|laden|filled|containing} {macrophages|histiocytes}"

hiv-rna:
  name: Detectable HIV RNA or p24 antigen
  is_a: [hiv-test]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|detectable} HIV viral load"
    - p24 antigen

hiv-test:
  name: Positive HIV test
  kind: routine-test
  background: {rate: 0.00303, source: NHANES 2007-2008, n: 2804}  # written as 0.002
  wordings:
    - fourth-generation {assay|immunoassay}
    - HIV {positive|reactive|antibody|RNA|viral load|ELISA|serology|test|antigen}

hookworm-ova:
  name: Hookworm eggs or worms
  is_a: [stool-parasites, helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "hookworm {ova|eggs}"
    - Necator
    - Ancylostoma

hpv-test:
  name: Positive human papillomavirus test
  kind: routine-test
  background: 0.002
  wordings:
    - "{HPV|papillomavirus} {positive|DNA|16|18}"
    - high-risk HPV

hsv-test:
  name: Positive herpes simplex test
  kind: routine-test
  background: 0.0005
  wordings:
    - "{HSV|HSV-1|HSV-2|herpes simplex} {PCR|DNA|culture|IgM} positive"
    - HSV DNA detected

htlv-1:
  name: Positive HTLV-1 test
  kind: routine-test
  background: 0.0001
  wordings:
    - HTLV-1
    - HTLV {positive|seropositive|antibody|antibodies}
    - "human T-{lymphotropic|cell leukemia} virus positive"

influenza-test:
  name: Positive influenza test
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - rapid {influenza|flu}
    - "{influenza|flu} {PCR|antigen|swab|positive|test}"

japanese-encephalitis-test:
  name: Positive Japanese encephalitis test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{JEV|Japanese encephalitis} {IgM|PCR|antibodies}"

jc-virus:
  name: JC virus detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{JC virus|JCV|John Cunningham} {PCR|DNA|positive}"

klebsiella:
  name: Klebsiella isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.002
  wordings:
    - K pneumoniae
    - "Klebsiella {pneumoniae|oxytoca}"
    - klebsiella

legionella-test:
  name: Positive Legionella test
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - BCYE
    - buffered charcoal yeast extract
    - charcoal yeast extract
    - L pneumophila
    - Legionella
    - "{iron and cysteine|cysteine and iron}"

leishmania:
  name: Leishmania
  kind: routine-test
  background: 0.0001
  wordings:
    - amastigotes
    - "{Leishman-Donovan|LD} bodies"
    - rK39
    - "{Leishmania|L} {donovani|infantum|tropica|braziliensis}"
    - kinetoplast

leptospira:
  name: Leptospira
  kind: routine-test
  background: 0.0001
  wordings:
    - "{leptospirosis|leptospiral} {IgM|serology|PCR} positive"
    - microscopic agglutination test

lgv-serovar:
  name: Chlamydia serovar L1 to L3
  is_a: [chlamydia]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{serovar|genotype} {L1|L2|L2b|L3}"
    - "LGV {PCR|serovar}"

listeria:
  name: Listeria isolated
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - L monocytogenes
    - tumbling motility
    - listeria

lyme-serology:
  name: Positive Lyme serology
  kind: routine-test
  background: 0.001
  wordings:
    - Borrelia
    - burgdorferi
    - Lyme {antibodies|titer|ELISA|Western blot|serology|test|IgM|IgG}

malaria-parasites:
  name: Malaria parasites in blood
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - falciparum
    - gametocytes
    - intraerythrocytic {parasites|rings}
    - malaria {antigen|smear|rapid test}
    - merozoites
    - parasitemia
    - parasitized {erythrocytes|red cells}
    - Plasmodium
    - positive thick smear
    - ring forms {smear|erythrocytes|red cells|RBCs|red blood cells}
    - ring trophozoites
    - schizonts
    - Schuffner dots
    - vivax
    - "{banana|crescent}-shaped gametocytes"
    - "{ring-shaped|ring} inclusions"
    - "{rings|ring-shaped} {within|inside} {erythrocytes|red cells|RBCs}"
    - "{trophozoites|parasites} {within|inside} {erythrocytes|red cells|RBCs}"

malassezia:
  name: Malassezia
  kind: routine-test
  background: 0.0001
  wordings:
    - spaghetti and meatballs
    - Pityrosporum

measles-test:
  name: Positive measles test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{measles|rubeola} {IgM|PCR|RNA}"
    - Warthin-Finkeldey

meningococcus:
  name: Neisseria meningitidis
  is_a: [gram-negative-diplococci]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - meningococci
    - meningococcus
    - N meningitidis

microfilariae:
  name: Microfilariae
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - Wuchereria
    - Brugia
    - "filarial {antigen|dance}"

morulae:
  name: Morulae in leukocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - morulae
    - "intracytoplasmic inclusions {neutrophils|monocytes}"

mpox-test:
  name: Positive orthopoxvirus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{mpox|monkeypox|orthopoxvirus|MPXV} {PCR|DNA}"

mumps-test:
  name: Positive mumps test
  kind: routine-test
  background: 0.0001
  wordings:
    - "mumps {IgM|PCR|RNA}"

mycetoma-grains:
  name: Grains in a discharge
  kind: routine-test
  background: 0.0001
  wordings:
    - black grains
    - "{white|yellow} grains {discharge|discharging|pus|sinus|draining}"
    - Madurella
    - Actinomadura

mycobacterium-leprae:
  name: Mycobacterium leprae
  kind: routine-test
  background: 0.0001
  wordings:
    - M leprae
    - slit-skin smear positive
    - "Fite {stain |}positive"
    - globi
    - lepra bacilli

mycoplasma-test:
  name: Positive Mycoplasma test
  kind: routine-test
  background: {rate: 0.00021230871602073866, basis: derived}
  wordings:
    - Chlamydophila
    - M pneumoniae
    - "Mycoplasma {pneumoniae|IgM|IgG|PCR|serology|antibodies|titer|positive}"

necrotic-lymph-nodes:
  name: Lymph nodes with necrotic centers on imaging
  is_a: [lymphadenopathy]
  kind: costly-test
  background: 0.0003
  wordings:
    - "necrotic {lymph nodes|lymphadenopathy|adenopathy}"
    - "{nodes|lymphadenopathy} central {necrosis|low attenuation}"
    - rim-enhancing nodes

nocardia:
  name: Nocardia
  is_a: [branching-filaments]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{partially|weakly|modified} acid-fast"
    - "N {farcinica|asteroides|brasiliensis}"

nontreponemal-test:
  name: Reactive nontreponemal test
  kind: routine-test
  background: 0.002
  wordings:
    - rapid plasma reagin
    - RPR
    - syphilis {serology|screen|test}
    - VDRL
    - Venereal Disease Research Laboratory

nontuberculous-mycobacteria:
  name: Nontuberculous mycobacteria isolated
  kind: routine-test
  background: 0.0001
  wordings:
    - Mycobacterium intracellulare
    - Mycobacterium abscessus
    - Mycobacterium kansasii
    - Mycobacterium marinum
    - Mycobacterium chelonae
    - Mycobacterium fortuitum
    - Mycobacterium xenopi
    - M avium
    - M intracellulare
    - M abscessus
    - M kansasii
    - M marinum
    - M chelonae
    - M fortuitum
    - M xenopi
    - Mycobacterium avium
    - "{Mycobacterium|M} {haemophilum|gordonae|simiae|szulgai|scrofulaceum|chimaera|massiliense|ulcerans|malmoense|genavense}"
    - Mycobacteroides
    - "MAC {culture|isolated}"

onchocerca:
  name: Onchocerca
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - O volvulus
    - skin snip positive
    - Ov16

orientia:
  name: Orientia tsutsugamushi
  kind: routine-test
  background: 0.0001
  wordings:
    - O tsutsugamushi
    - "scrub typhus {IgM|serology|PCR} positive"
    - OXK

other-enterobacterales:
  name: "Enterobacter, Serratia or Acinetobacter"
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.001
  wordings:
    - Acinetobacter
    - Citrobacter
    - Morganella
    - Stenotrophomonas
    - "Serratia {marcescens|species|isolated}"
    - Enterobacter
    - "{Providencia|Raoultella|Pantoea|Hafnia|Kluyvera|Cronobacter|Leclercia}"

other-respiratory-virus:
  name: Another respiratory virus detected
  kind: routine-test
  background: 0.002
  wordings:
    - rhinovirus
    - parainfluenza
    - metapneumovirus
    - adenovirus

owl-eye-inclusions:
  name: Cytomegalic inclusions
  is_a: [cmv-test]
  kind: invasive
  background: 0.0001
  wordings:
    - owl's eye inclusions
    - "{CMV|cytomegalovirus} {inclusions|immunostain}"

paracoccidioides:
  name: Paracoccidioides
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{pilot|ship|mariner} wheel"
    - multiple budding yeast
    - P brasiliensis

paragonimus:
  name: Paragonimus
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - P westermani
    - lung fluke

parvovirus-test:
  name: Positive parvovirus B19 test
  kind: routine-test
  background: 0.0001
  wordings:
    - "parvovirus {IgM|PCR|DNA}"
    - giant pronormoblasts

pasteurella:
  name: Pasteurella or Capnocytophaga
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - Pasteurella
    - Capnocytophaga
    - Eikenella

pigmented-hyphae:
  name: Pigmented fungal hyphae
  kind: invasive
  background: 0.0001
  wordings:
    - "dematiaceous {fungus|hyphae}"
    - Exophiala
    - Cladophialophora
    - "{Curvularia|Alternaria|Exserohilum}"

pneumococcus:
  name: Streptococcus pneumoniae
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.001
  wordings:
    - gram-positive diplococci
    - lancet-shaped
    - optochin-sensitive
    - pneumococcal antigen
    - pneumococci
    - pneumococcus
    - S pneumoniae

pneumocystis:
  name: Pneumocystis detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Pneumocystis|P} {jirovecii|carinii} {PCR|cysts|DNA|detected|positive}"
    - foamy alveolar exudate

poliovirus:
  name: Poliovirus isolated
  kind: routine-test
  background: 0.0001
  wordings:
    - poliovirus

positive-blood-culture:
  name: Positive blood cultures
  hpo: HP:0031864
  kind: routine-test
  background: 0.003
  wordings:
    - bacteremia
    - bacteremic
    - blood cultures {grow|grew|grown|yield|growth|isolated}
    - bloodstream infection
    - septicemia
    - "blood cultures {identified|revealed|showed|confirmed|detected}"
    - blood culture bottles positive

positive-koh:
  name: Fungal elements on a skin scraping
  kind: routine-test
  background: 0.001
  wordings:
    - "{KOH|potassium hydroxide} {positive|hyphae}"
    - dermatophyte
    - Trichophyton
    - Microsporum
    - Epidermophyton

positive-sputum-culture:
  name: Bacteria in sputum
  kind: routine-test
  background: 0.003
  wordings:
    - sputum culture {positive|grows|grew|yields}
    - sputum {cocci|diplococci|coccobacilli|rods}
    - "{BAL|BALF|lavage|tracheal aspirate} culture {positive|grew|yielded}"

positive-tourniquet-test:
  name: Positive tourniquet test
  kind: sign
  background: 0.0002
  wordings:
    - "positive {Hess|Rumpel-Leede} test"
    - Rumpel-Leede sign
    - petechiae under cuff

positive-tuberculin-test:
  name: Positive tuberculin or interferon-gamma test
  kind: routine-test
  background: 0.01
  wordings:
    - IGRA
    - interferon-gamma release assay
    - Mantoux
    - PPD
    - purified protein derivative
    - QuantiFERON
    - T-SPOT
    - TB skin test
    - tuberculin

positive-wound-culture:
  name: Positive wound or bone culture
  is_a: [bacteria-isolated]
  kind: routine-test
  background: 0.002
  wordings:
    - "{wound|bone|tissue|pus} culture {positive|grows|grew|yields}"
    - "{abscess|intraoperative|surgical|drainage fluid} culture {positive|grew|yielded|identified|confirmed}"

proteus:
  name: Proteus isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.001
  wordings:
    - Proteus mirabilis
    - P mirabilis
    - proteus

pseudomonas:
  name: Pseudomonas aeruginosa
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.001
  wordings:
    - P aeruginosa
    - Pseudomonas

rabies-test:
  name: Positive rabies test
  kind: routine-test
  background: 0.0001
  wordings:
    - Negri bodies
    - "rabies {antigen|PCR|RNA}"

rat-bite-organism:
  name: Streptobacillus isolated
  kind: costly-test
  background: 0.0001
  wordings:
    - Streptobacillus moniliformis
    - Spirillum minus
    - Streptobacillus
    - S moniliformis

restricted-diffusion-cavity:
  name: Ring lesion with restricted diffusion inside
  is_a: [brain-lesion, ring-enhancing-lesion, restricted-diffusion, abscess-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "central {restricted diffusion|diffusion restriction}"
    - "{cavity|core} {restricted diffusion|diffusion restriction}"
    - dual rim sign

rhinosporidium:
  name: Rhinosporidium sporangia
  kind: invasive
  background: 0.0001
  wordings:
    - Rhinosporidium seeberi
    - sporangia with endospores
    - Rhinosporidium
    - R seeberi

rickettsia-typhi:
  name: Rickettsia typhi
  kind: routine-test
  background: 0.0001
  wordings:
    - R typhi
    - "typhus group {antibodies|IgM|serology}"

rickettsial-test:
  name: Positive rickettsial test
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Rickettsia
    - rickettsial {serology|antibodies}
    - rickettsii
    - Weil-Felix

rsv-test:
  name: Positive respiratory syncytial virus test
  kind: routine-test
  background: 0.001
  wordings:
    - "RSV {positive|antigen|PCR|detected}"

rubella-test:
  name: Positive rubella test
  kind: routine-test
  background: 0.0001
  wordings:
    - "rubella {IgM|PCR|RNA}"

salmonella:
  name: Salmonella
  is_a: [bacteria-isolated]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - salmonellosis
    - Widal

sars-cov-2-test:
  name: Positive SARS-CoV-2 test
  kind: routine-test
  background: 0.002
  wordings:
    - "{SARS-CoV-2|COVID|COVID-19|coronavirus} {PCR|antigen|swab|positive|test}"
    - "SARS-CoV-2 {RNA|detected|RT-PCR|nucleic acid}"

scabies-mite:
  name: Mites on a scraping
  kind: routine-test
  background: 0.0001
  wordings:
    - Sarcoptes
    - scybala
    - "mites {eggs|scraping|dermoscopy}"
    - delta wing sign

schistosoma:
  name: Schistosoma
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "schistosome {eggs|ova}"
    - "S {mansoni|haematobium|japonicum}"
    - "{terminal|lateral} spine eggs"
    - schistosomiasis serology positive

sclerotic-bodies:
  name: Muriform fungal cells
  is_a: [fungus-found]
  kind: invasive
  background: 0.0001
  wordings:
    - "{Medlar|sclerotic|muriform} bodies"
    - Fonsecaea

septate-hyphae:
  name: Septate hyphae
  is_a: [fungal-hyphae]
  kind: routine-test
  background: 0.0002
  wordings:
    - acute-angle branching
    - dichotomous branching

sfts-virus:
  name: SFTS virus detected
  kind: costly-test
  background: 0.0001
  wordings:
    - SFTSV
    - Dabie bandavirus

shiga-toxin:
  name: Shiga toxin-producing Escherichia coli
  is_a: [stool-pathogen]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - EHEC
    - enterohemorrhagic
    - O157
    - STEC
    - verotoxin
    - "{Shiga|Shiga-like} toxin"

shigella:
  name: Shigella isolated
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0001
  wordings:
    - "S {sonnei|flexneri|dysenteriae}"
    - shigella

skin-necrosis:
  name: Skin necrosis
  hpo: HP:0033126
  kind: sign
  background: 0.001
  wordings:
    - black patches skin
    - black eschar
    - dishwater {fluid|pus|drainage}
    - eschar
    - gray {drainage|fascia}
    - necrotic subcutaneous tissue
    - necrotic {patches|wound|ulcer}
    - necrotic {skin|fascia}
    - "{dusky|blackened|purplish-black|purple-black} {skin|patches}"
    - "{dusky|violaceous} skin discoloration"

skin-tenderness:
  name: Tender skin
  kind: sign
  background: 0.006
  wordings:
    - tender erythematous {skin|patch|rash|lesion}
    - "{erythematous|red} swollen tender {skin|area|leg|arm}"
    - "{erythematous|red} warm tender"
    - "{tender|painful} {plaque|erythematous area|red area|area of erythema}"
    - skin {painful|sore|tender} to touch

soft-tissue-gas:
  name: Gas in the soft tissues
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "crepitus {thigh|calf|skin|wound|soft tissue}"
    - subcutaneous gas
    - "{crackling|crepitus|crepitance} {leg|arm|foot|erythema}"
    - "{gas|air} {soft tissue|fascial planes|fascia}"
    - "{gas|air} {fascial planes|muscle|soft tissues} CT"

sparganum:
  name: Sparganum identified
  is_a: [helminth-found]
  kind: invasive
  background: 0.0001
  wordings:
    - plerocercoid larva
    - sparganum antibody
    - Spirometra

spondylodiscitis-on-imaging:
  name: Inflamed disc and adjoining vertebrae on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - MRI spondylodiscitis
    - "{enhancement|enhancing|fluid} intervertebral disc"
    - "disc space {destruction|enhancement}"
    - "paradiscal {lesion|destruction}"
    - "endplate {edema|irregularity|enhancement} disc"
    - "{CT|imaging} spondylodiscitis"

sporothrix:
  name: Sporothrix
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - S schenckii
    - cigar-shaped yeast

sputum-without-organisms:
  name: Neutrophils without organisms on sputum stain
  kind: routine-test
  background: 0.001
  wordings:
    - neutrophils {but no|without|few} {organisms|bacteria}
    - poorly staining gram-negative

staphylococcus-aureus:
  name: Staphylococcus aureus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.002
  wordings:
    - coagulase-positive
    - cocci in clusters
    - MRSA
    - MSSA
    - staphylococcal
    - staphylococci
    - "{S aureus|Staph aureus}"

stool-parasites:
  name: Parasites in stool
  kind: routine-test
  background: 0.001
  wordings:
    - hookworm
    - ova and parasites
    - stool {cysts|trophozoites|ova}
    - stool {ova|eggs} parasites

stool-pathogen:
  name: Enteric pathogen in stool
  kind: routine-test
  background: 0.001
  wordings:
    - norovirus
    - rotavirus
    - stool culture {positive|grows|grew}
    - Vibrio
    - Yersinia

streptococcal-antibodies:
  name: Raised streptococcal antibodies
  kind: routine-test
  background: 0.002
  measured:
    antistreptolysin: {from: 201}
  wordings:
    - ASO
    - ASOT
    - streptozyme
    - "{anti-DNase|antideoxyribonuclease} B"
    - "{antistreptolysin|streptolysin}"

streptococcus-anginosus:
  name: Streptococcus anginosus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{Streptococcus|S} {anginosus|milleri|intermedius|constellatus}"

strongyloides:
  name: Strongyloides
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{rhabditiform|filariform} larvae"
    - S stercoralis

taenia:
  name: Tapeworm eggs or segments
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - "Taenia {eggs|saginata|ova}"
    - Hymenolepis

talaromyces:
  name: Talaromyces
  is_a: [fungus-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - marneffei
    - "yeast {central|transverse} septum"

tick-encephalitis-test:
  name: Positive tick-borne encephalitis virus test
  kind: costly-test
  background: 0.0001
  wordings:
    - "{TBE|TBEV|Powassan} {IgM|antibodies|PCR}"
    - "positive {TBE|TBEV|Powassan} serology"

tinea-pedis:
  name: Tinea pedis
  kind: sign
  background: 0.01
  wordings:
    - athlete's foot
    - fungal infection {feet|toes}
    - scaling between toes
    - "{interdigital|toe web} {maceration|fissures|scaling}"
    - "{macerated|fissured|cracked|peeling|scaly} {between toes|web spaces|interdigital}"

tissue-spirochetes:
  name: Spirochetes in a lesion
  kind: routine-test
  background: 0.0001
  wordings:
    - "dark-field {positive|spirochetes}"
    - "spirochetes {immunohistochemistry|biopsy|stain}"

toxocara:
  name: Toxocara
  kind: routine-test
  background: 0.0001
  wordings:
    - T canis

toxoplasma:
  name: Toxoplasma
  kind: routine-test
  background: 0.0001
  wordings:
    - T gondii
    - tachyzoites
    - bradyzoites
    - "toxoplasmosis {IgM|IgG|serology} positive"

treponemal-test:
  name: Reactive treponemal test
  kind: routine-test
  background: 0.001
  wordings:
    - fluorescent treponemal
    - FTA-ABS
    - spirochetes
    - TPHA
    - TPPA
    - Treponema pallidum
    - treponemal {antibody|test|assay}
    - "{corkscrew|spiral-shaped} organisms"
    - "{dark-field|darkfield}"

trichinella:
  name: Trichinella
  is_a: [helminth-found]
  kind: routine-test
  background: 0.0001
  wordings:
    - encysted larvae muscle
    - T spiralis

trichomonas:
  name: Trichomonas
  kind: routine-test
  background: 0.0005
  wordings:
    - trichomonads
    - T vaginalis

tropheryma:
  name: Tropheryma
  kind: routine-test
  background: 0.0001
  wordings:
    - T whipplei
    - "PAS-positive {foamy |}macrophages"

trypanosoma-cruzi:
  name: Trypanosoma cruzi
  kind: routine-test
  background: 0.0001
  wordings:
    - T cruzi
    - Chagas serology positive

trypanosomes:
  name: Trypanosomes seen
  kind: routine-test
  background: 0.0001
  wordings:
    - trypomastigotes
    - "{Trypanosoma|T} brucei"
    - CATT positive

typhoid-test:
  name: Salmonella Typhi or a positive Widal test
  is_a: [salmonella]
  kind: routine-test
  background: 0.0001
  wordings:
    - Salmonella Typhi
    - Salmonella Paratyphi
    - S Paratyphi
    - Widal positive
    - Typhidot
    - S Typhi

tzanck-cells:
  name: Multinucleated cells with herpetic inclusions
  kind: routine-test
  background: 0.0002
  wordings:
    - "Tzanck {positive|multinucleated}"
    - herpetic cytopathic
    - Cowdry

varicella-test:
  name: Positive varicella-zoster test
  kind: routine-test
  background: {rate: 0.00011181045507060769, basis: derived}
  wordings:
    - multinucleated giant cells {vesicle|scraping|smear}
    - Tzanck
    - "{VZV|varicella-zoster|varicella} {PCR|DNA|antigen}"

vibrio-cholerae:
  name: Vibrio cholerae
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0001
  wordings:
    - V cholerae
    - darting motility
    - cholera rapid test positive

vibrio-vulnificus:
  name: Vibrio vulnificus isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - V vulnificus
    - "{grew|culture|isolated} Vibrio"

viridans-or-enterococcus:
  name: Viridans streptococci or enterococci
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: {rate: 0.00020611946231424453, basis: derived}
  wordings:
    - enterococci
    - enterococcus
    - viridans
    - "{Streptococcus|S} {mutans|sanguinis|mitis|bovis|gallolyticus}"
    - "{Abiotrophia|Granulicatella|Gemella}"
    - "{Streptococcus|S} {oralis|gordonii|salivarius|parasanguinis|sanguis|cristatus|pasteurianus}"
    - "E {faecalis|faecium}"
    - VRE

west-nile-test:
  name: Positive West Nile virus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{West Nile|WNV} {IgM|PCR|serology|antibodies}"

wound-pus:
  name: Purulent wound drainage
  kind: sign
  background: 0.003
  wordings:
    - draining pus
    - pus expressed
    - skin abscess
    - "{draining|weeping} {sore|ulcer|wound}"
    - "{malodorous|yellow} {drainage|discharge} {wound|ulcer}"
    - "{purulent|pus} {wound|ulcer|incision}"
    - foul-smelling incision
    - pus {coming out|discharge|oozing|draining}
    - "purulent drainage {site|skin|lesion|stump|leg|foot|finger|toe}"

yellow-fever-test:
  name: Positive yellow fever test
  kind: routine-test
  background: 0.0001
  wordings:
    - "yellow fever {IgM|PCR|RNA}"

yersinia-enterocolitica:
  name: Yersinia enterocolitica
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0001
  wordings:
    - Y enterocolitica
    - Yersinia pseudotuberculosis

yersinia-pestis:
  name: Yersinia pestis
  kind: routine-test
  background: 0.0001
  wordings:
    - Y pestis
    - "{bipolar|safety pin} staining"
    - F1 antigen

zika-test:
  name: Positive Zika test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Zika|ZIKV} {IgM|PCR|RNA}"
