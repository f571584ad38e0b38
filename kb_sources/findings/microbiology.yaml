# yaml-language-server: $schema=../schema/findings.json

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

anaerobes:
  name: Anaerobic bacteria
  kind: routine-test
  background: {rate: 0.00019680325792055753, basis: derived}
  wordings:
    - anaerobes
    - Bacteroides
    - Fusobacterium
    - mixed oral flora
    - Peptostreptococcus
    - Prevotella

chlamydia:
  name: Chlamydia trachomatis
  kind: routine-test
  background: 0.002
  wordings:
    - C trachomatis
    - "{positive|NAAT|PCR} chlamydia"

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

congenital-syphilis-signs:
  name: Stigmata of congenital syphilis
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Hutchinson {teeth|incisors}
    - mulberry molars
    - rhagades
    - "{notched|peg-shaped} {incisors|teeth}"

csf-organisms:
  name: Organisms in cerebrospinal fluid
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{CSF|cerebrospinal fluid} {culture|Gram stain|PCR} {positive|grew|grows|diplococci|cocci}"

ebv-serology:
  name: Positive Epstein-Barr virus serology
  kind: routine-test
  background: 0.001
  wordings:
    - VCA IgM
    - viral capsid antigen
    - "EBV {IgM|positive}"
    - "Epstein-Barr {IgM|positive}"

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
  kind: routine-test
  background: {rate: 0.00010915641088972903, basis: derived}
  wordings:
    - gram-negative cocci
    - intracellular diplococci
    - Neisseria
    - "{kidney|bean}-shaped diplococci"

gram-negative-rods:
  name: Gram-negative rods
  kind: routine-test
  background: 0.004
  wordings:
    - coliforms
    - gram-negative bacilli
    - lactose-fermenting

gram-positive-cocci:
  name: Gram-positive cocci
  kind: routine-test
  background: 0.004
  wordings:
    - GPC
    - gram-positive {bacteria|organisms}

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

haemophilus-or-moraxella:
  name: Haemophilus or Moraxella
  kind: routine-test
  background: 0.001
  wordings:
    - gram-negative coccobacilli
    - H influenzae
    - Haemophilus
    - Moraxella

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

histoplasma-test:
  name: Positive Histoplasma test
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

hiv-test:
  name: Positive HIV test
  kind: routine-test
  background: 0.002
  wordings:
    - fourth-generation {assay|immunoassay}
    - HIV {positive|reactive|antibody|RNA|viral load|ELISA|serology|test|antigen}

influenza-test:
  name: Positive influenza test
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - rapid {influenza|flu}
    - "{influenza|flu} {PCR|antigen|swab|positive|test}"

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

meningococcus:
  name: Neisseria meningitidis
  is_a: [gram-negative-diplococci]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - meningococci
    - meningococcus
    - N meningitidis

mycoplasma-test:
  name: Positive Mycoplasma test
  kind: routine-test
  background: {rate: 0.00021230871602073866, basis: derived}
  wordings:
    - Chlamydophila
    - M pneumoniae
    - Mycoplasma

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

positive-blood-culture:
  name: Positive blood cultures
  kind: routine-test
  background: 0.002
  wordings:
    - bacteremia
    - bacteremic
    - blood cultures {grow|grew|grown|yield|growth|isolated}
    - bloodstream infection
    - septicemia

positive-sputum-culture:
  name: Bacteria in sputum
  kind: routine-test
  background: 0.003
  wordings:
    - sputum culture {positive|grows|grew|yields}
    - sputum {cocci|diplococci|coccobacilli|rods}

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
  kind: routine-test
  background: 0.002
  wordings:
    - "{wound|bone|tissue|pus} culture {positive|grows|grew|yields}"

pseudomonas:
  name: Pseudomonas aeruginosa
  is_a: [gram-negative-rods]
  kind: routine-test
  background: 0.001
  wordings:
    - P aeruginosa
    - Pseudomonas

rickettsial-test:
  name: Positive rickettsial test
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Rickettsia
    - rickettsial {serology|antibodies}
    - rickettsii
    - Weil-Felix

salmonella:
  name: Salmonella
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

skin-necrosis:
  name: Skin necrosis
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

soft-tissue-gas:
  name: Gas in the soft tissues
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "crepitus {thigh|calf|skin|wound|soft tissue}"
    - subcutaneous gas
    - "{crackling|crepitus|crepitance} {leg|arm|foot|erythema}"
    - "{gas|air} {soft tissue|fascial planes|fascia}"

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

varicella-test:
  name: Positive varicella-zoster test
  kind: routine-test
  background: {rate: 0.00011181045507060769, basis: derived}
  wordings:
    - multinucleated giant cells {vesicle|scraping|smear}
    - Tzanck
    - "{VZV|varicella-zoster|varicella} {PCR|DNA|antigen}"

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

wound-pus:
  name: Purulent wound drainage
  kind: sign
  background: 0.003
  wordings:
    - draining pus
    - purulent drainage
    - pus expressed
    - skin abscess
    - "{draining|weeping} {sore|ulcer|wound}"
    - "{malodorous|yellow} {drainage|discharge} {wound|ulcer}"
    - "{purulent|pus} {wound|ulcer|incision}"
    - foul-smelling incision
