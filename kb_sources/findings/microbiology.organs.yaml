# yaml-language-server: $schema=../schema/findings.json

escherichia-coli:
  name: Escherichia coli isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.004
  wordings:
    - ESBL coli
    - escherichia coli
    - E coli

klebsiella:
  name: Klebsiella isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.002
  wordings:
    - K pneumoniae
    - "Klebsiella {pneumoniae|oxytoca}"
    - klebsiella

proteus:
  name: Proteus isolated
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.001
  wordings:
    - Proteus mirabilis
    - P mirabilis
    - proteus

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

group-b-streptococcus:
  name: Group b streptococcus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.0005
  wordings:
    - "{Streptococcus|S} agalactiae"
    - group B strep

streptococcus-anginosus:
  name: Streptococcus anginosus
  is_a: [gram-positive-cocci]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{Streptococcus|S} {anginosus|milleri|intermedius|constellatus}"

gram-positive-rods:
  name: Gram positive rods
  kind: routine-test
  background: 0.0005
  wordings:
    - gram-positive bacilli

branching-filaments:
  name: Branching filamentous bacteria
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

actinomyces:
  name: Actinomyces
  is_a: [branching-filaments]
  kind: routine-test
  background: 0.0001
  wordings:
    - sulfur granules
    - A israelii
    - Splendore-Hoeppli

nocardia:
  name: Nocardia
  is_a: [branching-filaments]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{partially|weakly|modified} acid-fast"
    - "N {farcinica|asteroides|brasiliensis}"

listeria:
  name: Listeria isolated
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - L monocytogenes
    - tumbling motility
    - listeria

bacillus-anthracis:
  name: Bacillus anthracis
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B anthracis
    - boxcar bacilli
    - anthrax PCR positive

clostridium:
  name: Histotoxic clostridia
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Clostridium|C} {perfringens|septicum|sordellii|novyi}"

botulinum-toxin-test:
  name: Botulinum toxin detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Clostridium|C} botulinum"
    - mouse bioassay positive

corynebacterium-diphtheriae:
  name: Corynebacterium diphtheriae
  is_a: [gram-positive-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - C diphtheriae
    - Elek test
    - Corynebacterium ulcerans

bordetella:
  name: Bordetella
  kind: routine-test
  background: 0.0001
  wordings:
    - B pertussis
    - "pertussis {PCR|culture|serology} positive"

brucella:
  name: Brucella
  kind: routine-test
  background: 0.0001
  wordings:
    - "B {melitensis|abortus}"
    - Rose Bengal positive
    - Wright agglutination

bartonella:
  name: Bartonella
  kind: routine-test
  background: 0.0001
  wordings:
    - B henselae
    - Warthin-Starry bacilli

coxiella:
  name: Coxiella
  kind: routine-test
  background: 0.0001
  wordings:
    - C burnetii
    - "phase {I|II} {IgG|antibodies}"
    - Q fever serology positive

francisella:
  name: Francisella
  kind: routine-test
  background: 0.0001
  wordings:
    - F tularensis
    - "tularemia {serology|agglutination} positive"

yersinia-pestis:
  name: Yersinia pestis
  kind: routine-test
  background: 0.0001
  wordings:
    - Y pestis
    - "{bipolar|safety pin} staining"
    - F1 antigen

yersinia-enterocolitica:
  name: Yersinia enterocolitica
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0001
  wordings:
    - Y enterocolitica
    - Yersinia pseudotuberculosis

pasteurella:
  name: Pasteurella or Capnocytophaga
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - Pasteurella
    - Capnocytophaga
    - Eikenella

campylobacter:
  name: Campylobacter isolated
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0003
  wordings:
    - C jejuni
    - "{gull-wing|seagull} rods"
    - campylobacter

shigella:
  name: Shigella isolated
  is_a: [stool-pathogen]
  kind: routine-test
  background: 0.0001
  wordings:
    - "S {sonnei|flexneri|dysenteriae}"
    - shigella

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

burkholderia-pseudomallei:
  name: Burkholderia pseudomallei
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B pseudomallei

burkholderia-cepacia:
  name: Burkholderia cepacia
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.0001
  wordings:
    - B cepacia
    - Chromobacterium

leptospira:
  name: Leptospira
  kind: routine-test
  background: 0.0001
  wordings:
    - "{leptospirosis|leptospiral} {IgM|serology|PCR} positive"
    - microscopic agglutination test

blood-spirochetes:
  name: Spirochetes on a blood film
  kind: routine-test
  background: 0.0001
  wordings:
    - "spirochetes {smear|blood}"
    - spirochetemia
    - "Borrelia {recurrentis|hermsii|duttonii|miyamotoi}"

tissue-spirochetes:
  name: Spirochetes in a lesion
  kind: routine-test
  background: 0.0001
  wordings:
    - "dark-field {positive|spirochetes}"
    - "spirochetes {immunohistochemistry|biopsy|stain}"

haemophilus-ducreyi:
  name: Haemophilus ducreyi
  kind: routine-test
  background: 0.0001
  wordings:
    - H ducreyi
    - school of fish

lgv-serovar:
  name: Chlamydia serovar L1 to L3
  is_a: [chlamydia]
  kind: routine-test
  background: 0.0001
  wordings:
    - "{serovar|genotype} {L1|L2|L2b|L3}"
    - "LGV {PCR|serovar}"

chlamydia-psittaci:
  name: Chlamydia psittaci
  kind: routine-test
  background: 0.0001
  wordings:
    - "{C|Chlamydophila} psittaci"

morulae:
  name: Morulae in leukocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - morulae
    - "intracytoplasmic inclusions {neutrophils|monocytes}"

anaplasma:
  name: Anaplasma
  kind: routine-test
  background: 0.0001
  wordings:
    - A phagocytophilum

ehrlichia:
  name: Ehrlichia
  kind: routine-test
  background: 0.0001
  wordings:
    - E chaffeensis

orientia:
  name: Orientia tsutsugamushi
  kind: routine-test
  background: 0.0001
  wordings:
    - O tsutsugamushi
    - "scrub typhus {IgM|serology|PCR} positive"
    - OXK

rickettsia-typhi:
  name: Rickettsia typhi
  kind: routine-test
  background: 0.0001
  wordings:
    - R typhi
    - "typhus group {antibodies|IgM|serology}"

tropheryma:
  name: Tropheryma
  kind: routine-test
  background: 0.0001
  wordings:
    - T whipplei
    - "PAS-positive {foamy |}macrophages"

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

clue-cells:
  name: Clue cells
  kind: routine-test
  background: 0.001
  wordings:
    - Gardnerella
    - positive whiff test
    - Amsel criteria
    - Nugent score

trichomonas:
  name: Trichomonas
  kind: routine-test
  background: 0.0005
  wordings:
    - trichomonads
    - T vaginalis

catheter-culture:
  name: Positive catheter tip culture
  kind: routine-test
  background: 0.0002
  wordings:
    - "catheter tip {grew|culture}"
    - differential time positivity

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

malassezia:
  name: Malassezia
  kind: routine-test
  background: 0.0001
  wordings:
    - spaghetti and meatballs
    - Pityrosporum

fungal-hyphae:
  name: Fungal hyphae in tissue
  kind: routine-test
  background: 0.0005
  wordings:
    - "fungal {hyphae|elements|organisms}"
    - "{GMS|Grocott} positive"

septate-hyphae:
  name: Septate hyphae
  is_a: [fungal-hyphae]
  kind: routine-test
  background: 0.0002
  wordings:
    - acute-angle branching
    - dichotomous branching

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

aspergillus:
  name: Aspergillus
  kind: routine-test
  background: 0.0003
  wordings:
    - "A fumigatus"
    - "A flavus"

galactomannan:
  name: Positive galactomannan
  kind: routine-test
  background: 0.0001
  wordings:
    - "galactomannan {elevated|index}"

aspergillus-antibodies:
  name: Aspergillus antibodies
  kind: routine-test
  background: 0.0001
  wordings:
    - "Aspergillus{-specific|} {IgE|IgG|precipitins}"
    - Aspergillus skin test positive

beta-d-glucan:
  name: Elevated beta-D-glucan
  kind: routine-test
  background: 0.0003
  wordings:
    - "{beta|β}-D-glucan {positive|high|elevated}"
    - Fungitell positive

candida:
  name: Candida isolated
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

cryptococcus:
  name: Cryptococcus
  kind: routine-test
  background: 0.0001
  wordings:
    - encapsulated yeast
    - "C {neoformans|gattii}"
    - CrAg
    - cryptococcal antigen
    - India ink

pneumocystis:
  name: Pneumocystis detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Pneumocystis|P} {jirovecii|carinii} {PCR|cysts|DNA|detected|positive}"
    - foamy alveolar exudate

blastomyces:
  name: Blastomyces
  kind: routine-test
  background: 0.0001
  wordings:
    - broad-based budding
    - B dermatitidis

coccidioides:
  name: Coccidioides
  kind: routine-test
  background: 0.0001
  wordings:
    - spherules
    - "coccidioidal {serology|antibodies|titer}"
    - C immitis

paracoccidioides:
  name: Paracoccidioides
  kind: routine-test
  background: 0.0001
  wordings:
    - "{pilot|ship|mariner} wheel"
    - multiple budding yeast
    - P brasiliensis

sporothrix:
  name: Sporothrix
  kind: routine-test
  background: 0.0001
  wordings:
    - S schenckii
    - cigar-shaped yeast

talaromyces:
  name: Talaromyces
  kind: routine-test
  background: 0.0001
  wordings:
    - marneffei
    - "yeast {central|transverse} septum"

mycetoma-grains:
  name: Grains in a discharge
  kind: routine-test
  background: 0.0001
  wordings:
    - "{black|white|yellow} grains"
    - Madurella
    - Actinomadura

hsv-test:
  name: Positive herpes simplex test
  kind: routine-test
  background: 0.0005
  wordings:
    - "{HSV|HSV-1|HSV-2|herpes simplex} {PCR|DNA|culture|IgM} positive"
    - HSV DNA detected

tzanck-cells:
  name: Multinucleated cells with herpetic inclusions
  kind: routine-test
  background: 0.0002
  wordings:
    - "Tzanck {positive|multinucleated}"
    - herpetic cytopathic
    - Cowdry

cmv-test:
  name: Positive cytomegalovirus test
  kind: routine-test
  background: 0.0005
  wordings:
    - "{CMV|cytomegalovirus} {PCR|DNA|IgM|antigenemia|viremia|viral load}"
    - pp65

owl-eye-inclusions:
  name: Cytomegalic inclusions
  is_a: [cmv-test]
  kind: invasive
  background: 0.0001
  wordings:
    - owl's eye inclusions
    - "{CMV|cytomegalovirus} {inclusions|immunostain}"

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

hpv-test:
  name: Positive human papillomavirus test
  kind: routine-test
  background: 0.002
  wordings:
    - "{HPV|papillomavirus} {positive|DNA|16|18}"
    - high-risk HPV

hhv-6:
  name: Human herpesvirus 6 detected
  kind: routine-test
  background: 0.0001
  wordings:
    - HHV-6

htlv-1:
  name: Positive HTLV-1 test
  kind: routine-test
  background: 0.0001
  wordings:
    - HTLV
    - "human T-{lymphotropic|cell leukemia} virus positive"

hiv-rna:
  name: Detectable HIV RNA or p24 antigen
  is_a: [hiv-test]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|detectable} HIV viral load"
    - p24 antigen

hbv-dna:
  name: Hepatitis B DNA or e antigen
  is_a: [hbsag-positive]
  kind: routine-test
  background: 0.001
  wordings:
    - HBV viral load
    - HBV DNA
    - HBeAg

parvovirus-test:
  name: Positive parvovirus B19 test
  kind: routine-test
  background: 0.0001
  wordings:
    - "parvovirus {IgM|PCR|DNA}"
    - giant pronormoblasts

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

poliovirus:
  name: Poliovirus isolated
  kind: routine-test
  background: 0.0001
  wordings:
    - poliovirus

rsv-test:
  name: Positive respiratory syncytial virus test
  kind: routine-test
  background: 0.001
  wordings:
    - "RSV {positive|antigen|PCR|detected}"

other-respiratory-virus:
  name: Another respiratory virus detected
  kind: routine-test
  background: 0.002
  wordings:
    - rhinovirus
    - parainfluenza
    - metapneumovirus
    - adenovirus

enteric-virus:
  name: Norovirus or rotavirus in stool
  kind: routine-test
  background: 0.0005
  wordings:
    - "{norovirus|rotavirus|astrovirus|sapovirus} {positive|detected|antigen|PCR}"

measles-test:
  name: Positive measles test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{measles|rubeola} {IgM|PCR|RNA}"
    - Warthin-Finkeldey

mumps-test:
  name: Positive mumps test
  kind: routine-test
  background: 0.0001
  wordings:
    - "mumps {IgM|PCR|RNA}"

rubella-test:
  name: Positive rubella test
  kind: routine-test
  background: 0.0001
  wordings:
    - "rubella {IgM|PCR|RNA}"

mpox-test:
  name: Positive orthopoxvirus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{mpox|monkeypox|orthopoxvirus|MPXV} {PCR|DNA}"

rabies-test:
  name: Positive rabies test
  kind: routine-test
  background: 0.0001
  wordings:
    - Negri bodies
    - "rabies {antigen|PCR|RNA}"

jc-virus:
  name: JC virus detected
  kind: routine-test
  background: 0.0001
  wordings:
    - "{JC virus|JCV|John Cunningham} {PCR|DNA|positive}"

dengue-test:
  name: Positive dengue test
  kind: routine-test
  background: 0.0001
  wordings:
    - NS1
    - "dengue {IgM|PCR|serology|RNA}"

chikungunya-test:
  name: Positive chikungunya test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{chikungunya|CHIKV} {IgM|PCR|serology|RNA}"

zika-test:
  name: Positive Zika test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Zika|ZIKV} {IgM|PCR|RNA}"

west-nile-test:
  name: Positive West Nile virus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{West Nile|WNV} {IgM|PCR|serology|antibodies}"

japanese-encephalitis-test:
  name: Positive Japanese encephalitis test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{JEV|Japanese encephalitis} {IgM|PCR|antibodies}"

yellow-fever-test:
  name: Positive yellow fever test
  kind: routine-test
  background: 0.0001
  wordings:
    - "yellow fever {IgM|PCR|RNA}"

hantavirus-test:
  name: Positive hantavirus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{hantavirus|Puumala|Hantaan|Sin Nombre} {IgM|PCR|serology|antibodies}"

ebola-test:
  name: Positive Ebola test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{Ebola|EBOV} {PCR|RNA|antigen}"

cchf-test:
  name: Positive Crimean-Congo virus test
  kind: routine-test
  background: 0.0001
  wordings:
    - "{CCHF|CCHFV|Crimean-Congo} {PCR|IgM|RNA}"

babesia:
  name: Babesia
  kind: routine-test
  background: 0.0001
  wordings:
    - "Maltese cross {smear|erythrocytes|tetrad}"
    - B microti
    - intraerythrocytic tetrads

toxoplasma:
  name: Toxoplasma
  kind: routine-test
  background: 0.0001
  wordings:
    - T gondii
    - tachyzoites
    - bradyzoites
    - "toxoplasmosis {IgM|IgG|serology} positive"

leishmania:
  name: Leishmania
  kind: routine-test
  background: 0.0001
  wordings:
    - amastigotes
    - "{Leishman-Donovan|LD} bodies"
    - rK39

trypanosomes:
  name: Trypanosomes seen
  kind: routine-test
  background: 0.0001
  wordings:
    - trypomastigotes
    - "{Trypanosoma|T} brucei"
    - CATT positive

trypanosoma-cruzi:
  name: Trypanosoma cruzi
  kind: routine-test
  background: 0.0001
  wordings:
    - T cruzi
    - Chagas serology positive

cryptosporidium:
  name: Cryptosporidium detected
  is_a: [stool-parasites]
  kind: routine-test
  background: 0.0001
  wordings:
    - oocysts
    - C parvum
    - cryptosporidium

strongyloides:
  name: Strongyloides
  kind: routine-test
  background: 0.0001
  wordings:
    - "{rhabditiform|filariform} larvae"
    - S stercoralis

ascaris:
  name: Ascaris
  kind: routine-test
  background: 0.0001
  wordings:
    - A lumbricoides
    - "roundworm {eggs|ova}"

hookworm-ova:
  name: Hookworm eggs or worms
  is_a: [stool-parasites]
  kind: routine-test
  background: 0.0001
  wordings:
    - "hookworm {ova|eggs}"
    - Necator
    - Ancylostoma

enterobius:
  name: Enterobius
  kind: routine-test
  background: 0.0001
  wordings:
    - "pinworm {eggs|ova}"
    - "{tape|cellophane} test positive"

taenia:
  name: Tapeworm eggs or segments
  kind: routine-test
  background: 0.0001
  wordings:
    - "Taenia {eggs|saginata|ova}"
    - Hymenolepis

cysticercus-test:
  name: Positive cysticercosis serology
  kind: routine-test
  background: 0.0001
  wordings:
    - "{cysticercal|cysticercus} {antibodies|antigen}"
    - EITB positive

echinococcus:
  name: Echinococcus
  kind: routine-test
  background: 0.0001
  wordings:
    - hydatid serology positive
    - protoscolices
    - hooklets
    - laminated membrane

schistosoma:
  name: Schistosoma
  kind: routine-test
  background: 0.0001
  wordings:
    - "schistosome {eggs|ova}"
    - "S {mansoni|haematobium|japonicum}"
    - "{terminal|lateral} spine eggs"
    - schistosomiasis serology positive

fasciola:
  name: Fasciola
  kind: routine-test
  background: 0.0001
  wordings:
    - F hepatica
    - liver fluke

paragonimus:
  name: Paragonimus
  kind: routine-test
  background: 0.0001
  wordings:
    - P westermani
    - lung fluke

toxocara:
  name: Toxocara
  kind: routine-test
  background: 0.0001
  wordings:
    - T canis

trichinella:
  name: Trichinella
  kind: routine-test
  background: 0.0001
  wordings:
    - encysted larvae muscle
    - T spiralis

microfilariae:
  name: Microfilariae
  kind: routine-test
  background: 0.0001
  wordings:
    - Wuchereria
    - Brugia
    - "filarial {antigen|dance}"

onchocerca:
  name: Onchocerca
  kind: routine-test
  background: 0.0001
  wordings:
    - O volvulus
    - skin snip positive
    - Ov16

scabies-mite:
  name: Mites on a scraping
  kind: routine-test
  background: 0.0001
  wordings:
    - Sarcoptes
    - scybala
    - "mites {eggs|scraping|dermoscopy}"
    - delta wing sign
